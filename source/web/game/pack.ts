// Fetches the zip files that hold the game. The one-file page has them inside it.
import { unzipSync } from "fflate";
import { decompress } from "fzstd";
import { bytesOfBase64 } from "../common/base64";
import { say } from "../common/words";
import type { Pack } from "./bridge";

/** Written in by the build. A name has a checksum in it, so that no cache can serve an old one. */
declare const ARCHIVES: Record<string, Archive>;

export interface Archive {
  name: string;
  size: number;
  /** The names of its files, if they are built-in art. */
  art?: string[];
}

/** The site's own folder, wherever that has been put. */
export const siteFolder = new URL(document.documentElement.dataset.site ?? ".", location.href);

type Progress = (share: number) => void;

async function download(name: string, size: number, onProgress?: Progress): Promise<Uint8Array> {
  if (location.protocol === "file:") throw new Error(say("needsServer"));
  try {
    const response = await fetch(new URL(name, siteFolder));
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    let received = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output): void {
        received += chunk.length;
        onProgress?.(received / size);
        output.enqueue(chunk);
      },
    });
    const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
    if (bytes.byteLength !== size) throw new Error(`${bytes.byteLength} / ${size} B`);
    return new Uint8Array(bytes);
  } catch (cause) {
    throw new Error(say("notFetched", name, (cause as Error).message), { cause });
  }
}

async function fetchArchive(which: string, onProgress?: Progress): Promise<Pack["files"]> {
  const inside = document.getElementById(`${which}-archive`)?.textContent;
  const { name, size } = ARCHIVES[which] as Archive;
  const bytes = inside ? bytesOfBase64(inside) : await download(name, size, onProgress);
  return unzipSync(name.endsWith(".zst") ? decompress(bytes) : bytes);
}

export async function fetchPack(onProgress: Progress): Promise<Pack> {
  if (typeof WebAssembly !== "object" || !("Tag" in WebAssembly)) throw new Error(say("oldBrowser"));
  const { "game.wasm": program, ...files } = await fetchArchive("game", onProgress);
  return { program: await WebAssembly.compile(program ?? new Uint8Array()), files };
}

const fetched: Record<string, Promise<Pack["files"]>> = {};

/** Once, unless it fails. */
export function filesOf(which: string): Promise<Pack["files"]> {
  const files = (fetched[which] ??= fetchArchive(which));
  files.catch(() => delete fetched[which]);
  return files;
}

/** Each example's own art is one archive. These are the archives that have those files, or with none, all of them. */
export async function artFiles(names?: string[]): Promise<Pack["files"]> {
  const wanted = Object.keys(ARCHIVES).filter((which) =>
    ARCHIVES[which]?.art?.some((name) => names?.includes(name) ?? true),
  );
  return Object.fromEntries((await Promise.all(wanted.map(filesOf))).flatMap((files) => Object.entries(files)));
}

export function textOf(pack: Pack, path: string): string {
  return new TextDecoder().decode(pack.files[path]);
}
