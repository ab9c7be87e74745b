// Where the site is made from, and how its files are written.
import { zipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";

// npm runs this in source/web.
export const root = resolve("../..");
export const site = join(root, "build/web/site");

export const read = (path: string): string => readFileSync(path, "utf8");

export function filesUnder(folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`],
  );
}

/** One date for every file, so that the same sources give the same names. */
const mtime = "2000-01-01T12:00:00";

export const zip = (files: Record<string, Uint8Array>): Uint8Array => zipSync(files, { level: 9, mtime });

/** A zip that is compressed as a whole, by Zstandard. For the game's program that is a fifth smaller. */
export const tightZip = (files: Record<string, Uint8Array>): Uint8Array =>
  execFileSync("zstd", ["-19", "--stdout", "--quiet"], {
    input: zipSync(files, { level: 0, mtime }),
    maxBuffer: 64 << 20,
  });

export function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(join(site, path)), { recursive: true });
  writeFileSync(join(site, path), content);
}

export const published = new Set<string>();

/** Under a name with its checksum, so that no cache can mix two versions of the site. */
export function publish(name: string, content: string | Uint8Array): string {
  const checksum = createHash("sha256").update(content).digest("hex").slice(0, 8);
  const path = `files/${basename(name, extname(name))}-${checksum}${extname(name)}`;
  write(path, content);
  published.add(path);
  return path;
}
