// Puts the site together in build/web/site, from the compiled game and the files of this folder.
import { buildSync, type BuildOptions } from "esbuild";
import { zipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { publishCourse } from "./course";
import { publish, read, root, site, write } from "./site";

type Files = Record<string, Uint8Array>;

const built = join(root, "build/web/game");

function filesUnder(folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`],
  );
}

function bundle(entry: string, define: BuildOptions["define"] = {}): string {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    charset: "utf8",
    define,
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

function gameFiles(): Files {
  const paths = [
    ...["data", "resources/art", "resources/strings"].flatMap(filesUnder),
    "resources/starter.yaml",
    "resources/title.yaml",
    "resources/menu.yaml",
  ].filter((path) => !path.startsWith("data/replays/"));
  const inUse = [...paths, ...filesUnder("source/view"), ...filesUnder("source/inspector")].map((path) =>
    read(join(root, path)),
  );
  const characters = `--text=${[...new Set(inUse.join(""))].filter((letter) => letter > "~").join("")}`;
  const latin = "--unicodes=20-17f,2010-2027";
  return {
    ...Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path))])),
    ...font("UFO_FONT", latin, characters.replace("--text", "--text+")),
    ...font("UFO_FONT_BOLD", latin, characters.replace("--text", "--text+")),
    ...font("UFO_FONT_CHINESE", characters),
    ...font("UFO_FONT_EMOJI", "--unicodes=20"),
    "game.wasm": readFileSync(join(built, "game.wasm")),
    "worker.js": Buffer.from(bundle("game/worker.ts")),
  };
}

/** With one date for every file, so that the same sources give the same names. */
const zip = (files: Files): Uint8Array => zipSync(files, { level: 9, mtime: "2000-01-01T12:00:00" });

/** Fills each <!-- NAME --> of a page. */
function page(folder: string, parts: Record<string, string>): string {
  const icon = `data:image/svg+xml;base64,${readFileSync(join(root, "resources/art/icon.svg"), "base64")}`;
  const all: Record<string, string> = {
    head: `<link rel="icon" href="${icon}"><style>${bundle(`${folder}/style.css`)}</style>`,
    waiting: "Loading the game… 正在加载游戏……",
    stage: read("common/stage.html"),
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
const archives = { game: zip(gameFiles()), font: zip(wholeFonts) };
const listing = Object.entries(archives).map(([name, bytes]) => [
  name,
  { name: publish(`${name}.zip`, bytes), size: bytes.length },
]);
const define = { ARCHIVES: JSON.stringify(Object.fromEntries(listing)) };

const play = bundle("play/main.ts", define);
const scriptAt = (path: string): string => `<script src="${path}" onerror="document.body.className='broken'"></script>`;
write("index.html", page("play", { script: scriptAt(publish("play.js", play)) }));
write(
  "workshop/index.html",
  page("workshop", { script: scriptAt(`../${publish("workshop.js", bundle("workshop/main.ts", define))}`) }),
);
const course = bundle("course/main.ts", { CONTENTS: JSON.stringify(publishCourse()) });
write("course/index.html", page("course", { script: scriptAt(`../${publish("course.js", course)}`) }));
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
