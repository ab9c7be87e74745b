// Fetches the compiler, keeps it in the browser's storage, and runs it.
import { unzipSync } from "fflate";
import { readAll, write } from "../common/database";
import { sendNews, serve } from "./helper";
import type { Recipe } from "./recipes";
import { Toolchain } from "./toolchain";

export interface Part {
  /** It has a checksum in it. */
  name: string;
  size: number;
}

/** Two zips, each cut into parts that any host will take. Clang's is the same from release to release. */
export type Parts = Record<"clang" | "kit", Part[]>;

const fetchFromSite = fetch.bind(self);
let toolchain: Toolchain;

async function download(site: string, part: Part, onBytes: (count: number) => void): Promise<Uint8Array> {
  try {
    const response = await fetchFromSite(site + part.name);
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, output): void => (onBytes(chunk.length), output.enqueue(chunk)),
    });
    const bytes = new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
    if (bytes.length !== part.size) throw new Error(`${bytes.length} / ${part.size} B`);
    return bytes;
  } catch (cause) {
    throw new Error(`${part.name}\n${(cause as Error).message}`, { cause });
  }
}

/** Its news is the share that has been downloaded, and 1 while the headers are read for the first time. */
async function start(site: string, parts: Parts): Promise<void> {
  const kept = (await readAll("compiler/")) as Map<string, Uint8Array<ArrayBuffer>>;
  const keyOf = (part: Part): string => `compiler/${part.name}`;
  const all = [...parts.clang, ...parts.kit];
  const headersKey = `compiler/headers of ${all.map(({ name }) => name).join()}`;
  const stale = [...kept.keys()].filter((key) => key !== headersKey && !all.map(keyOf).includes(key));
  await write(new Map(stale.map((key) => [key, undefined])));

  const missing = all.filter((part) => !kept.has(keyOf(part)));
  const total = missing.reduce((sum, { size }) => sum + size, 1);
  let received = 0;
  for (const part of missing) {
    const bytes = await download(site, part, (count) => sendNews((received += count) / total));
    kept.set(keyOf(part), bytes as Uint8Array<ArrayBuffer>);
    await write(new Map([[keyOf(part), bytes]]));
  }

  const unpack = async (zip: Part[]): Promise<Record<string, Uint8Array>> =>
    unzipSync(new Uint8Array(await new Blob(zip.map((part) => kept.get(keyOf(part)) ?? "")).arrayBuffer()));
  const modules = await unpack(parts.clang);
  // The package fetches its own files. It gets ours, and an empty archive in place of its headers.
  self.fetch = (address): Promise<Response> => {
    const bytes = modules[(address as URL).pathname.slice(1)] ?? new Uint8Array(1024);
    return Promise.resolve(new Response(bytes as BodyInit, { headers: { "Content-Type": "application/wasm" } }));
  };
  const { runLLVM } = await import("@yowasp/clang");
  toolchain = new Toolchain(runLLVM, await unpack(parts.kit));
  await runLLVM(undefined, {}, { fetchProgress: () => undefined });

  toolchain.precompiled = kept.get(headersKey);
  if (toolchain.precompiled) return;
  sendNews(1);
  await toolchain.precompile();
  await write(new Map([[headersKey, toolchain.precompiled]]));
}

const api = {
  start,
  build: (recipe: Recipe): ReturnType<Toolchain["build"]> => toolchain.build(recipe),
  linesAt: (program: Uint8Array, places: number[]): Promise<string> => toolchain.linesAt(program, places),
};
export type CompilerApi = typeof api;
serve(api);
