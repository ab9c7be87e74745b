// Reads the files that students hand in, as source/course/tools/papers.py does.
import { BlobReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { course, type Task } from "./tasks";

/** On a disk, or in a zip. */
export interface HandedIn {
  /** With its folders. */
  name: string;
  /** In milliseconds. */
  saved: number;
  size: number;
  read(): Promise<Uint8Array<ArrayBuffer>>;
}

export const isPassedOver = (name: string): boolean => new RegExp(course.passedOver).test(name);
export const isArchive = (name: string): boolean => course.archives.some((end) => name.toLowerCase().endsWith(end));
export const lastPartOf = (name: string): string => name.slice(name.lastIndexOf("/") + 1);

export function handedIn(file: File, name = file.name): HandedIn {
  return {
    name,
    saved: file.lastModified,
    size: file.size,
    read: async () => new Uint8Array(await file.arrayBuffer()),
  };
}

/** A download or a student may have made it "HatTrick (1).h", "张三-hattrick.h", "A2.h" or "HatTrick.h.txt". */
export function isNamedFor(task: Task, name: string): boolean {
  const [stem, suffix] = task.files[0]?.split(".") ?? [];
  const stems = /^\d+$/.test(task.name) ? stem : `${stem}|^${task.name}`;
  return new RegExp(`(?<![a-z])(${stems})(?![a-z]).*\\.${suffix}(\\.txt)?$`, "i").test(lastPartOf(name));
}

/** Windows saves UTF-16 and GBK too. */
export function decoded(bytes: Uint8Array): string | undefined {
  const wide = { "255,254": ["utf-16le"], "254,255": ["utf-16be"] }[bytes.subarray(0, 2).join()];
  for (const encoding of wide ?? ["utf-8", "gb18030"]) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      continue;
    }
  }
  return undefined;
}

export const isTooLarge = (bytes: number): boolean => bytes > course.limits.largestKib * 1024;

/** None if it is too large, or is no text. */
export async function textOf(file: HandedIn): Promise<string | undefined> {
  return isTooLarge(file.size) ? undefined : decoded(await file.read())?.replaceAll("\r\n", "\n");
}

/** Nothing is unpacked until it is read. */
export async function filesInZip(zip: HandedIn): Promise<HandedIn[]> {
  const reader = new ZipReader(new BlobReader(new Blob([await zip.read()])), {
    useWebWorkers: false,
    checkSignature: true,
  });
  return (await reader.getEntries()).flatMap((entry) => {
    if (entry.directory) return [];
    const name = (decoded(entry.rawFilename) ?? entry.filename).replaceAll("\\", "/");
    const read = (): Promise<Uint8Array<ArrayBuffer>> => entry.getData(new Uint8ArrayWriter());
    return [{ name, saved: entry.lastModDate.getTime(), size: entry.uncompressedSize, read }];
  });
}
