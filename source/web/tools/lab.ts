// Packs what the course needs to build and run C++: the compiler, the headers and libraries, and the stages ready to play.
import { runLLVM } from "@yowasp/clang";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Part, Parts } from "../lab/compiler.worker";
import { playRecipe } from "../lab/recipes";
import type { Files } from "../lab/tasks";
import { libraryNames, Toolchain } from "../lab/toolchain";
import { publish, read, root, zip } from "./site";

const built = join(root, "build/web/game");
const sources = join(root, "build/sources");
/** Some hosts take no file over 25 MB, and a download that breaks goes on from its last whole part. */
const partBytes = 8e6;
const mostCompilerBytes = 35e6;
const sysroot = "/usr/share/emscripten/cache/sysroot";

/** All under a folder whose path from there fits the pattern. */
function headers(folder: string, to: string, wanted = /./): Files {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const files = paths.filter((path) => wanted.test(path) && statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [`include/${to}/${path}`, readFileSync(join(folder, path))]));
}

function libraryPath(name: string): string {
  const places = [join(built, "source"), built, join(sysroot, "lib/wasm32-emscripten")];
  return places.map((place) => join(place, name)).find(existsSync) ?? name;
}

export function kitFiles(): Files {
  const objects = read(join(built, "lab-objects.txt")).split("\n");
  const libraries = libraryNames.map(libraryPath);
  // What the libraries ask of the page. Any other name with no definition is the student's mistake.
  const asked = execFileSync("emnm", ["--undefined-only", "--format=just-symbols", ...libraries, ...objects], {
    encoding: "utf8",
    maxBuffer: 1 << 26,
    stdio: "pipe",
  });
  const imports = [...new Set(asked.split("\n"))].filter((name) => /^(?!_Z)\w+$/.test(name));
  return {
    ...headers(join(sysroot, "include"), "system", /^(?!(AL|EGL|GL\w*|KHR|SDL|X11|webg\w+)\/)/),
    ...headers(join(built, "include"), "libraries", /^SDL2\/(?!SDL_(opengl|test|egl))/),
    ...headers(join(sources, "box2d/include"), "libraries"),
    ...headers(join(sources, "yaml-cpp/include"), "libraries"),
    ...headers(join(sources, "fmtlib/include"), "libraries"),
    ...headers("lab/native", "libraries", /\.h$/),
    ...headers("build", "libraries", /\.h$/),
    ...headers(join(root, "headers"), "game"),
    ...headers(join(root, "source/course/checks"), "game", /\.h$/),
    ...Object.fromEntries(libraries.map((path) => [`lib/${basename(path)}`, readFileSync(path)])),
    ...Object.fromEntries(objects.map((path) => [`objects/${basename(path, ".cpp.o")}.o`, readFileSync(path)])),
    "lib/imports.txt": Buffer.from(imports.sort().join("\n")),
  };
}

/** What takes long to make is kept until the files that it is made of change. */
async function made(name: string, from: Files, make: () => Uint8Array | Promise<Uint8Array>): Promise<Uint8Array> {
  const hash = Object.entries(from).reduce(
    (sum, [path, bytes]) => sum.update(path).update(bytes),
    createHash("sha256"),
  );
  const folder = join(root, "build/web/lab/made", name);
  const file = join(folder, hash.digest("hex"));
  if (!existsSync(file)) {
    const bytes = await make();
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, bytes);
  }
  return readFileSync(file);
}

/** Every stage and naive version as one program, so that they play with no compiler. */
export function stagesProgram(kit: Files): Promise<Uint8Array> {
  const recipe = playRecipe({ use: "stage", playedBy: "" }, {});
  recipe.after.unshift("Stages");
  const rules = { recipe: Buffer.from(JSON.stringify(recipe)), toolchain: readFileSync("lab/toolchain.ts") };
  return made("stages", { ...kit, ...rules }, async () => {
    const { program, said } = await new Toolchain(runLLVM, kit).build(recipe, "--strip-all");
    if (!program) throw new Error(said);
    return program;
  });
}

function clangFiles(): Files {
  const folder = "node_modules/@yowasp/clang/gen";
  const names = readdirSync(folder).filter((name) => name.endsWith(".wasm"));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
}

async function publishInParts(name: string, files: Files): Promise<Part[]> {
  const bytes = await made(name, files, () => zip(files));
  return Array.from({ length: Math.ceil(bytes.length / partBytes) }, (_, index) => {
    const part = bytes.subarray(index * partBytes, (index + 1) * partBytes);
    return { name: publish(`${name}-${index + 1}.bin`, part), size: part.length };
  });
}

export async function publishCompiler(kit: Files): Promise<Parts> {
  const parts = { clang: await publishInParts("clang", clangFiles()), kit: await publishInParts("kit", kit) };
  const bytes = [...parts.clang, ...parts.kit].reduce((sum, { size }) => sum + size, 0);
  if (bytes > mostCompilerBytes) throw new Error(`the compiler has ${bytes} bytes, and may have ${mostCompilerBytes}`);
  return parts;
}
