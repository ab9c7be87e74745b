import { strFromU8, strToU8, unzipSync } from "fflate";
import { base64Of, bytesOfBase64 } from "./base64";
import { say } from "./words";

/** A preset, with the files beside it: its pictures and sounds, and any preset that it extends. */
export interface Design {
  name: string;
  text: string;
  files: Map<string, Uint8Array<ArrayBuffer>>;
}

export const mostDesignBytes = 57 << 20;
const mostFiles = 200;
const format = 1;

export const replayOpening = "# A game of Hit UFO.";

export async function isReplay(file: File): Promise<boolean> {
  return (await file.slice(0, 200).text()).includes(replayOpening);
}

export const mediaTypes = ".svg,.png,.jpg,.jpeg,.webp,.ogg,.mp3,.wav";
export const designTypes = `.yaml,.yml,.json,.txt,.zip,${mediaTypes}`;
export const isSoundName = (name: string): boolean => /\.(ogg|mp3|wav)$/i.test(name);
export const isMediaName = (name: string): boolean => /\.(svg|png|jpe?g|webp)$/i.test(name) || isSoundName(name);
export const isPresetName = (name: string): boolean => /\.ya?ml$/i.test(name);

/** A path that stays inside its folder, on every system. */
export function isSafeName(name: string): boolean {
  return (
    name.length <= 200 && name.split("/").every((part) => /^[^\\:*?"<>|\p{Cc}]+$/u.test(part) && !/^\.+$/.test(part))
  );
}

/** How a design is written in a link and in a backup. */
export function jsonOf(design: Design): string {
  const files = [...design.files].map(([name, bytes]) => [name, base64Of(bytes)]);
  return JSON.stringify({ format, name: design.name, text: design.text, files });
}

export const isSameDesign = (a: Design, b: Design): boolean => a.text === b.text && jsonOf(a) === jsonOf(b);

/** For a design that is whole, but too new or too large. */
export class LimitError extends Error {}

export function designOfJson(json: string): Design {
  const read = JSON.parse(json) as { format: number; name: string; text: unknown; files: [string, string][] };
  if (read.format > format) throw new LimitError(say("newerLink"));
  if (typeof read.text !== "string") throw new TypeError("no text");
  const files = new Map(read.files.map(([name, base64]) => [name, bytesOfBase64(base64)]));
  return checked({ name: read.name, text: read.text, files });
}

export function checked(design: Design): Design {
  const unsafe = [design.name, ...design.files.keys()].find((name) => !isSafeName(name));
  if (unsafe !== undefined) throw new Error(say("badName", unsafe.slice(0, 80)));
  refuseTooMuch([design.text.length, ...[...design.files.values()].map((bytes) => bytes.length)]);
  return design;
}

function refuseTooMuch(sizes: number[]): void {
  if (sizes.length > mostFiles || sizes.reduce((sum, size) => sum + size, 0) > mostDesignBytes)
    throw new LimitError(say("tooLarge", mostDesignBytes >> 20, mostFiles));
}

/** The chosen files by name, with any zip unpacked. Notepad's my.yaml.txt, and JSON, are presets. */
export async function readFiles(chosen: File[]): Promise<Design["files"]> {
  const sizes = chosen.map((file) => file.size);
  refuseTooMuch(sizes);
  const files: Design["files"] = new Map();
  for (const file of chosen) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const inside = /\.zip$/i.test(file.name)
      ? unzip(file.name, bytes)
      : { [file.name.replace(/(\.ya?ml)?\.(txt|json)$/i, ".yaml")]: bytes };
    for (const [name, content] of Object.entries(inside)) files.set(name, content);
  }
  return files;
}

function unzip(name: string, bytes: Uint8Array): Record<string, Uint8Array<ArrayBuffer>> {
  const sizes: number[] = [];
  try {
    const entries = unzipSync(bytes, {
      filter(entry) {
        if (!(isPresetName(entry.name) || isMediaName(entry.name)) || /(^|[/\\])\./.test(entry.name)) return false;
        sizes.push(entry.originalSize);
        refuseTooMuch(sizes);
        return true;
      },
    });
    // A zip lists its names at its end.
    const listing = strFromU8(bytes.subarray(-(1 << 18)), true);
    return Object.fromEntries(Object.entries(entries).map(([name, file]) => [nameInZip(name, listing), file]));
  } catch (cause) {
    throw new Error(say("badZip", name, (cause as Error).message), { cause });
  }
}

/** A name that is not marked as UTF-8 comes byte by byte. It may be that all the same, or Chinese Windows's GBK. */
function nameInZip(name: string, listing: string): string {
  const decoded = (encoding: string): string => new TextDecoder(encoding).decode(strToU8(name, true));
  const readings = listing.includes(name) ? [decoded("utf-8"), decoded("gb18030")] : [];
  return (readings.find((reading) => !reading.includes("\ufffd")) ?? name).replaceAll("\\", "/").normalize();
}

export async function textOfFile(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  // Unlike TextDecoder, it reads the UTF-16 that Windows tools save too.
  const reader = new FileReader();
  reader.readAsText(new Blob([bytes]));
  await new Promise((resolve) => (reader.onloadend = resolve));
  const text = reader.result as string;
  if (text.includes("\ufffd")) throw new Error(say("notUtf8", name));
  return text;
}

/** A browser tells no file's folder. If the text names it as art/moth.svg, that is where it goes. */
export function placed(files: Design["files"], text: string): Design["files"] {
  const paths = text.replaceAll("\\", "/").split(/[\s"',{}[\]]+/);
  const pathOf = (name: string): string => paths.find((path) => path.endsWith(`/${name}`) && isSafeName(path)) ?? name;
  return new Map([...files].map(([name, bytes]) => [pathOf(name), bytes]));
}

/** Of several presets, the one to open is the one that no other extends. */
export async function designOfFiles(files: Design["files"]): Promise<Design> {
  const presets = await Promise.all(
    [...files]
      .filter(([name]) => isPresetName(name))
      .map(async ([name, bytes]) => ({ name, text: await textOfFile(name, bytes) })),
  );
  const extended = presets.map(({ text }) => /extends\W+(.*)/i.exec(text)?.[1] ?? "").join();
  const main = presets.find(({ name }) => !extended.includes(name.replace(/.*\//, ""))) ?? presets[0];
  if (!main) throw new Error(say("noPreset"));

  // A zip often holds one folder, with everything in that.
  const folder = main.name.replace(/[^/]*$/, "");
  const cut = [...files.keys()].every((name) => name.startsWith(folder)) ? folder.length : 0;
  const others = [...files].filter(([name]) => name !== main.name);
  return checked({
    name: main.name.slice(cut),
    text: main.text,
    files: placed(new Map(others.map(([name, bytes]) => [name.slice(cut), bytes])), main.text),
  });
}
