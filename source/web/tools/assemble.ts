// Puts the site together in build/web/site, from the compiled game and the files of this folder.
import { buildSync } from "esbuild";
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { basename, dirname, extname, join, relative } from "node:path";
import type { Archive } from "../game/pack";
import type { Files } from "../lab/tasks";
import type { Release } from "../offline/worker";
import { publishCourse } from "./course";
import { kitFiles, publishCompiler, stagesProgram } from "./lab";
import { filesUnder, publish, published, read, root, site, tightZip, write, zip } from "./site";

const built = join(root, "build/web/game");

function bundle(entry: string, constants: Record<string, unknown> = {}): string {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    charset: "utf8",
    define: {
      // The compiler's package finds its files by this, and has a part for Node that never runs here.
      "import.meta.url": '"file:///"',
      ...Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    },
    external: ["node:*"],
    alias: { "emscripten-glue": join(built, "game.js") },
  });
  return outputFiles.map((file) => file.text).join("");
}

/** The font that CMake found, cut down as the options say, under the path that the game opens. */
function font(variable: string, ...options: string[]): Files {
  const path = new RegExp(`^${variable}:FILEPATH=(.*)$`, "m").exec(read(join(built, "CMakeCache.txt")))?.[1] ?? "";
  const output = join(built, "subset");
  execFileSync("hb-subset", [
    path,
    "--output-file",
    output,
    "--layout-features=kern",
    "--no-hinting",
    "--notdef-outline",
    ...options,
  ]);
  return { [`fonts/${basename(path)}`]: readFileSync(output) };
}

const filesAt = (paths: string[]): Files =>
  Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path))]));

const presetsIn = (folder: string): string[] =>
  filesUnder(folder).filter((path) => dirname(path) === folder && path.endsWith(".yaml"));

/** The built-in pictures and sounds that the first frame can do without, under the first game that names them. */
function artByExample(): Record<string, string[]> {
  const left = new Set(["data/pictures", "data/scenes", "data/sounds", "data/music"].flatMap(filesUnder));
  const takeFor = (preset: string): string[] => {
    const words = new Set(
      read(join(root, preset))
        .replace(/# .*|\b(en|zh): [^,\n]*/g, "")
        .match(/[\w-]+/g),
    );
    return [...left].filter((path) => words.has(basename(path, extname(path))) && left.delete(path));
  };
  const main = "data/invasion.yaml";
  [...presetsIn("data"), "resources/title.yaml"].filter((path) => path !== main).forEach(takeFor);
  const art = [main, ...presetsIn("data/examples")].map((path): [string, string[]] => [
    basename(path, ".yaml"),
    takeFor(path),
  ]);
  return { ...Object.fromEntries(art), other: [...left] };
}

const art = artByExample();
const schemas = ["data/preset.schema.json", "data/preset.schema.zh.json"];
const templates = [...presetsIn("data/examples"), "resources/starter.yaml", "resources/first-steps.yaml"];
const translations = filesUnder("resources/strings/zh");

function gameFiles(): Files {
  const media = Object.values(art).flat();
  const later = [...media, ...schemas, ...templates, ...translations, ...filesUnder("data/replays")];
  const paths = [
    ...["data", "resources/art", "resources/strings"].flatMap(filesUnder),
    "resources/title.yaml",
    "resources/menu.yaml",
  ].filter((path) => !later.includes(path));
  const inUse = [
    ...paths.filter((path) => path.endsWith(".yaml")),
    ...templates,
    ...filesUnder("source/view"),
    ...filesUnder("source/inspector"),
  ].map((path) => read(join(root, path)));
  const characters = `--text=${[...new Set(inUse.join(""))].filter((letter) => letter > "~").join("")}`;
  const latin = "--unicodes=20-17f,2010-2027";
  return {
    ...filesAt(paths),
    // Their names alone, which are all that the reader needs.
    ...Object.fromEntries(media.map((path) => [path, new Uint8Array()])),
    ...font("UFO_FONT", latin, characters.replace("--text", "--text+")),
    ...font("UFO_FONT_BOLD", latin, characters.replace("--text", "--text+")),
    ...font("UFO_FONT_CHINESE", characters),
    ...font("UFO_FONT_EMOJI", "--unicodes=20"),
    "game.wasm": readFileSync(join(built, "game.wasm")),
    "worker.js": Buffer.from(bundle("game/worker.ts")),
  };
}

async function stageFiles(kit: Files): Promise<Files> {
  const pictures = filesUnder("source/stages/1-window").filter((path) => path.endsWith(".bmp"));
  return {
    ...Object.fromEntries(pictures.map((path) => [basename(path), readFileSync(join(root, path))])),
    ...font("UFO_FONT_CHINESE", "--unicodes=20-17f"),
    "stages.wasm": await stagesProgram(kit),
  };
}

/** Fills each <!-- NAME --> of a page. */
function page(folder: string, parts: Record<string, string>): string {
  const icon = `data:image/svg+xml;base64,${readFileSync(join(root, "resources/art/icon.svg"), "base64")}`;
  const all: Record<string, string> = {
    head: `${read("common/head.html")}<link rel="icon" href="${icon}"><style>${bundle(`${folder}/style.css`)}</style>`,
    waiting: "Loading the game… 正在加载游戏……",
    stage: read("common/stage.html"),
    message: read("common/message.html"),
    logo: `<img class="logo" alt="Hit UFO" src="data:image/svg+xml;base64,${readFileSync(join(root, "resources/art/logo.svg"), "base64")}">`,
    ...parts,
  };
  const fill = (text: string): string => text.replace(/<!-- (\w+) -->/g, (_, name: string) => fill(all[name] ?? ""));
  return fill(read(`${folder}/index.html`));
}

function licences(): string {
  const lock = JSON.parse(read("package-lock.json")) as { packages: Record<string, { dev?: boolean }> };
  const packages = Object.entries(lock.packages).filter(([path, { dev }]) => path && !dev);
  const files = [
    ["Hit UFO", join(root, "LICENSE")],
    ...filesUnder("build/sources/licences").map((path) => [basename(path, ".txt"), join(root, path)]),
    ["emscripten", "/usr/share/doc/emscripten/copyright"],
    ["Clang and LLVM, as built by YoWASP", "lab/compiler-licence.txt"],
    ["Apache-2.0", "/usr/share/common-licenses/Apache-2.0"],
    ...packages.map(([path]) => [path.replace("node_modules/", ""), join(path, "LICENSE")]),
  ];
  return files.map(([name, path]) => `======== ${name} ========\n\n${read(path ?? "")}`).join("\n");
}

rmSync(site, { recursive: true, force: true });
const wholeFonts = {
  ...font("UFO_FONT", "--unicodes=*"),
  ...font("UFO_FONT_BOLD", "--unicodes=*"),
  ...font("UFO_FONT_CHINESE", "--unicodes=*"),
  ...font("UFO_FONT_EMOJI", "--unicodes=*"),
};
const listed = (archives: Record<string, Uint8Array>): Record<string, Archive> =>
  Object.fromEntries(
    Object.entries(archives).map(([name, bytes]) => [
      name,
      {
        name: publish(`${name}.${name === "game" ? "zst" : "zip"}`, bytes),
        size: bytes.length,
        art: art[name.replace(/^art-/, "")]?.map((path) => basename(path)),
      },
    ]),
  );
const archives = {
  game: tightZip(gameFiles()),
  font: zip(wholeFonts),
  design: zip(filesAt([...templates, ...translations])),
  ...Object.fromEntries(Object.entries(art).map(([example, paths]) => [`art-${example}`, zip(filesAt(paths))])),
};
const listing = listed({ ...archives, schemas: zip(filesAt(schemas)) });

const copies: Release["copies"] = {};
function writePage(folder: string, path: string, script: string): string {
  const name = publish(`${folder}.js`, script);
  const html = page(folder, {
    script: `<script src="${relative(dirname(path), name)}" onerror="document.body.className='broken'"></script>`,
  });
  write(path, html);
  copies[path] = publish(`${folder}.txt`, html);
  return name;
}

const play = bundle("play/main.ts", { ARCHIVES: listing });
const forGame = [
  writePage("play", "index.html", play),
  ...["game", "design", "art-invasion"].map((name) => listing[name]?.name ?? ""),
];
writePage("workshop", "workshop/index.html", bundle("workshop/main.ts", { ARCHIVES: listing }));

const kit = kitFiles();
const { contents, sources } = publishCourse();
const forCourse = {
  ARCHIVES: { ...listing, ...listed({ sources: zip(sources), stages: zip(await stageFiles(kit)) }) },
  CONTENTS: contents,
  COURSE: JSON.parse(read(join(root, "build/web/lab/course.json"))) as unknown,
  LAB: {
    compiler: publish("compiler.js", bundle("lab/compiler.worker.ts")),
    runner: publish("runner.js", bundle("lab/runner.worker.ts")),
    parts: {},
  },
};
// The compiler is fetched only when it is wanted, and keeps itself.
const beforeCompiler = [...published];
forCourse.LAB.parts = await publishCompiler(kit);
const scripts = ["course", "class"].map((folder) =>
  writePage(folder, `${folder}/index.html`, bundle(`${folder}/main.ts`, forCourse)),
);
const release: Release = { copies, forGame, forAll: [...beforeCompiler, ...scripts] };
write("offline.js", bundle("offline/worker.ts", { RELEASE: release }));
write("licences.txt", licences());

const inside = Object.entries(archives).map(
  ([name, bytes]) =>
    `<script id="${name}-archive" type="application/zip">${Buffer.from(bytes).toString("base64")}</script>`,
);
const notices = `<script id="licences" type="text/plain">${licences()}</script>`;
// The script replaces this. An iPhone shows an attachment, and runs no script in it.
const waiting = `If the game does not start, this viewer cannot run it. Open the file in a browser on a computer,
or ask for a link to the site.<br>如果游戏没有开始，说明当前的预览无法运行它。请在电脑上用浏览器打开这个文件，或者向对方要网站的链接。`;
write("hit-ufo.html", page("play", { waiting, script: `${inside.join("")}<script>${play}</script>${notices}` }));
