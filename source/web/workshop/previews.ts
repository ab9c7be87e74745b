// Shows a picture, and plays a sound.
import { make } from "../common/dom";
import { addressOfPicture } from "../game/pictures";

/** A photo is dear to turn into an address. */
const addresses = new WeakMap<Uint8Array, string>();
const player = new Audio();
let played: Uint8Array | undefined;

export function pictureOf(bytes: Uint8Array): HTMLElement {
  if (!addresses.has(bytes)) addresses.set(bytes, addressOfPicture(bytes));
  return make("img", { className: "look", src: addresses.get(bytes), alt: "" });
}

export function swatchOf(colour: string): HTMLElement {
  const swatch = make("span", { className: "look" });
  swatch.style.backgroundColor = colour;
  return swatch;
}

export const stopListening = (): void => player.pause();

/** Or stops it, if it is playing. */
export function listenTo(bytes: Uint8Array<ArrayBuffer>): void {
  if (!player.paused && played === bytes) return stopListening();
  URL.revokeObjectURL(player.src);
  [player.src, played] = [URL.createObjectURL(new Blob([bytes])), bytes];
  // One that is damaged is among the problems.
  player.play().catch(() => undefined);
}
