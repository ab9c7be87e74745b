/** For knowing a file again when the game hands its bytes over. */
export function checksumOf(bytes: Uint8Array): string {
  let sum = 0;
  for (let at = 0; at < bytes.length; at++) sum = Math.imul(sum ^ (bytes[at] ?? 0), 0x01000193);
  return `${bytes.length} ${sum}`;
}
