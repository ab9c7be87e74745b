// A design inside a link: #game= and then its JSON, gzipped, in the base64 that is safe in a URL.
// A browser sends no fragment to any server.
import { base64Of, bytesOfBase64 } from "./base64";
import { designOfJson, jsonOf, mostDesignBytes, LimitError, type Design } from "./design";
import { say } from "./words";

const mark = "#game=";
/** It keeps a chat from taking a last "-" or "_" for punctuation, or a full stop for data. */
const endMark = "~z";
const longestFragment = 1_000_000;

/** Some chats escape the equals sign. */
const pattern = /^#game(?:=|%3D)([\w-]*)/i;

/** A design that is too large for a link, and that another page of the site holds for as long as that is open. */
const lent = /^#lent=([\w-]+)$/;

/** Or what is left of such a link. */
export const hasDesign = (fragment: string): boolean =>
  pattern.test(fragment) || lent.test(fragment) || /^#g(a(m(e(%3?)?)?)?)?$/.test(fragment);

export const isLent = (fragment: string): boolean => lent.test(fragment);

export const lend = (design: Design): string =>
  `#lent=${URL.createObjectURL(new Blob([jsonOf(design)])).replace(/.*\//, "")}`;

async function borrow(id: string): Promise<Design> {
  const response = await fetch(`blob:${location.origin}/${id}`).catch((cause: unknown) =>
    Promise.reject(new Error(say("notLent"), { cause })),
  );
  return designOfJson(await response.text());
}

function refuseOldBrowser(): void {
  if (typeof DecompressionStream === "undefined") throw new Error(say("noLinks"));
}

export async function fragmentOf(design: Design): Promise<string> {
  refuseOldBrowser();
  const packed = await new Response(
    new Blob([jsonOf(design)]).stream().pipeThrough(new CompressionStream("gzip")),
  ).arrayBuffer();
  const text = base64Of(new Uint8Array(packed)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (text.length > longestFragment) throw new LimitError(say("tooLongToShare", text.length, longestFragment));
  return mark + text + endMark;
}

export async function designOfFragment(fragment: string): Promise<Design> {
  if (isLent(fragment)) return borrow(lent.exec(fragment)?.[1] ?? "");
  refuseOldBrowser();
  const text = pattern.exec(fragment)?.[1] ?? "";
  if (text.length > longestFragment) throw new Error(say("linkTooLarge"));

  let size = 0;
  const isTooLarge = (): boolean => size > 1.5 * mostDesignBytes;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output): void {
      size += chunk.length;
      if (isTooLarge()) throw new RangeError();
      output.enqueue(chunk);
    },
  });
  try {
    const packed = bytesOfBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
    const json = piecesOf(packed).pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit);
    return designOfJson(await new Response(json).text());
  } catch (cause) {
    if (cause instanceof LimitError) throw cause;
    throw new Error(say(isTooLarge() ? "linkTooLarge" : "linkCut"), { cause });
  }
}

/** A piece is unpacked whole before the limit sees it, and may grow a thousand times. */
function piecesOf(bytes: Uint8Array<ArrayBuffer>): ReadableStream<BufferSource> {
  let place = 0;
  return new ReadableStream({
    pull(output): void {
      if (place >= bytes.length) output.close();
      else output.enqueue(bytes.subarray(place, (place += 4096)));
    },
  });
}
