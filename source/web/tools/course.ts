// Publishes the tour's Markdown, all that it links to, and the debugger's recordings of it.
import { Marked, type Tokens } from "marked";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Language } from "../common/words";
import type { Contents, Page, Recording, Stop } from "../course/contents";
import type { Files } from "../lab/tasks";
import { filesUnder, publish, read, root } from "./site";

const recordings = join(root, "build/web/course");
const contents: Contents = { pages: {}, menu: [] };
const sources: Files = {};

const escaped = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const englishOf = (path: string): string => path.replace("/zh/", "/").replace(".zh.md", ".md");
const idOf = (path: string): string =>
  englishOf(path)
    .replace(/^docs\/|\.md$/g, "")
    .replace(/^stages\/(\d)-.*/, "stage/$1");

/** A page that has no translation is shown in English. */
function inLanguage(path: string, language: Language): string {
  const translations = [join(dirname(path), "zh", basename(path)), path.replace(".md", ".zh.md")];
  return (language === "zh" && translations.find((one) => existsSync(join(root, one)))) || path;
}

const titleOf = (path: string): string => /^# (.*)/.exec(read(join(root, path)))?.[1] ?? path;

function headingsOf(path: string): string[] {
  const headings = new Marked().lexer(read(join(root, path))).filter((token) => token.type === "heading");
  return headings.map(({ raw }) =>
    raw
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, "")
      .trim()
      .replaceAll(" ", "-"),
  );
}

function addSource(path: string): void {
  sources[path] ??= readFileSync(join(root, path));
}

/** Where a link leads on the site. Nowhere, if it is to a folder. */
function follow(href: string, from: string): string | undefined {
  if (href.startsWith("https:")) return href;
  const [target, heading] = href.split("#");
  const path = target ? join(dirname(from), target) : from;
  if (statSync(join(root, path)).isDirectory()) return undefined;
  if (path === "source/web/class/index.html") return `../class/index.html?lang=${from.includes("/zh/") ? "zh" : "en"}`;
  if (!path.endsWith(".md")) {
    addSource(path);
    return `#${path}`;
  }
  addPage(englishOf(path));
  const name = headingsOf(englishOf(path))[headingsOf(path).indexOf(heading ?? "")];
  if (heading && !name) throw new Error(`${from}: ${href} leads to no heading`);
  return `#${idOf(path)}${name ? `:${name}` : ""}`;
}

/** A translation has the same headings, which go by their English names, so that an address fits both languages. */
function markdownOf(path: string): Marked {
  const headings = headingsOf(englishOf(path));
  return new Marked({
    renderer: {
      heading({ tokens, depth }: Tokens.Heading): string {
        return `<h${depth} data-name="${headings.shift()}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      code: ({ text, lang }: Tokens.Code): string =>
        `<pre tabindex="0" data-kind="${lang ?? ""}">${escaped(text)}</pre>`,
      image({ href, text }: Tokens.Image): string {
        // Not every host tells a browser that a file is SVG, and it will not guess.
        const bytes = readFileSync(join(root, dirname(path), href));
        const address = href.endsWith(".svg")
          ? `data:image/svg+xml;base64,${bytes.toString("base64")}`
          : `../${publish(href, bytes)}`;
        return `<img alt="${escaped(text)}" src="${address}">`;
      },
      link({ href, tokens }: Tokens.Link): string {
        const [text, address] = [this.parser.parseInline(tokens), follow(href, path)];
        return address ? `<a href="${escaped(address)}">${text}</a>` : text;
      },
    },
  });
}

function recordingOf(path: string, language: Language): Recording | undefined {
  const number = /^docs\/tour\/(\d\d)-/.exec(path)?.[1];
  if (!number || process.argv.includes("--without-lessons")) return undefined;
  const { stops, steps, callers } = JSON.parse(read(join(recordings, `${number}.json`))) as Omit<Recording, "stops"> & {
    stops: Record<Language, Stop[]>;
  };
  for (const step of steps) {
    for (const { file } of step.stack) addSource(file);
    const picture = step.pictures[language];
    step.pictures = picture ? { [language]: publish(picture, readFileSync(join(recordings, picture))) } : {};
  }
  const html = (text: string): string => markdownOf(path).parseInline(withoutGdb(text), { async: false });
  const published = (stop: Stop): Stop => {
    const [question = "", ...choices] = stop.question.split(/ \([a-d]\) /).map(html);
    const rightChoice = "abcd".indexOf(/^(?:It is|答案是) \(([a-d])\)/.exec(stop.advice)?.[1] ?? "?");
    if (question && !choices[rightChoice]) throw new Error(`${path}: the stop must name a choice of "${question}"`);
    return { ...stop, advice: html(stop.advice), question, choices, rightChoice };
  };
  return { steps, callers, stops: stops[language].map(published) };
}

const withoutGdb = (text: string): string => text.replace(/ ?\(In gdb: .*?\.\)|（在 gdb 里：.*?。）/g, "");

/** The page has a button for the other language. Its debugger asks the prediction, and shows each stop in its time. */
function forSite(text: string, hasDebugger: boolean): string {
  const inDebugger = /^> \*\*(?:Predict stop|先猜第) .*\n|<details>\n.*\n\n\| # \|[^]*?<\/details>/gm;
  return withoutGdb(hasDebugger ? text.replace(inDebugger, "") : text).replace(/^\[(中文|English)\]\(.*\)$/m, "");
}

function addPage(path: string): void {
  if (contents.pages[idOf(path)]) return;
  const addresses = (contents.pages[idOf(path)] = { en: "", zh: "" });
  for (const language of ["en", "zh"] as const) {
    const file = inLanguage(path, language);
    const recording = recordingOf(path, language);
    const text = forSite(read(join(root, file)), recording !== undefined);
    const page: Page = {
      title: titleOf(file),
      html: markdownOf(file).parse(text, { async: false }),
      recording,
    };
    addresses[language] = publish(`${basename(path, ".md")}.json`, JSON.stringify(page));
  }
}

export function publishCourse(): { contents: Contents; sources: Files } {
  const code = ["headers", "source", "docs/examples", "docs/tour", "data"].flatMap(filesUnder);
  code.filter((path) => /\.(h|cpp|yaml)$/.test(path) && !/node_modules|^data\/replays/.test(path)).forEach(addSource);

  const part = (folder: string, last: string): string[] => {
    const numbered = readdirSync(join(root, folder)).filter((name) => /^[\dA]\d?-.*\.md$/.test(name));
    return ["README.md", ...numbered.sort(), last].map((name) => `${folder}/${name}`);
  };
  for (const path of [
    ...part("docs/stages", "bridge.md"),
    ...part("docs/tour", "desktop.md"),
    "docs/tour/teaching.md",
  ]) {
    addPage(path);
    contents.menu.push({ id: idOf(path), title: { en: titleOf(path), zh: titleOf(inLanguage(path, "zh")) } });
  }
  addPage("docs/designing.md"); // The workshop leads to it.
  return { contents, sources };
}
