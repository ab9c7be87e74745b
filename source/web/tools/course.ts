// Publishes the tour's Markdown, all that it links to, and the debugger's recordings of it.
import { Marked, type Tokens } from "marked";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import type { Language } from "../common/words";
import type { Contents, Page, Recording, Step, Stop } from "../course/contents";
import { escaped, highlighted } from "./highlight";
import { publish, read, root } from "./site";

const recordings = join(root, "build/web/course");
const contents: Contents = { pages: {}, sources: {}, menu: [] };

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

function addSource(path: string): void {
  contents.sources[path] ??= publish(
    `${basename(path)}.json`,
    JSON.stringify(highlighted(read(join(root, path)).trimEnd(), extname(path).slice(1))),
  );
}

/** Where a link leads on the site. Nowhere, if it is to a folder. */
function follow(href: string, from: string): string | undefined {
  if (href.startsWith("https:")) return href;
  const [target, heading] = href.split("#");
  const path = target ? join(dirname(from), target) : from;
  if (statSync(join(root, path)).isDirectory()) return undefined;
  if (!path.endsWith(".md")) {
    addSource(path);
    return `#${path}`;
  }
  addPage(englishOf(path));
  return `#${idOf(path)}${heading ? `:${heading}` : ""}`;
}

function markdownOf(path: string): Marked {
  return new Marked({
    renderer: {
      heading({ tokens, depth, text }: Tokens.Heading): string {
        const name = text
          .toLowerCase()
          .replace(/[^\p{L}\p{N} -]/gu, "")
          .replaceAll(" ", "-");
        return `<h${depth} data-name="${name}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      code: ({ text, lang }: Tokens.Code): string =>
        `<pre tabindex="0">${highlighted(text, lang ?? "").join("\n")}</pre>`,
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
  const { stops, steps } = JSON.parse(read(join(recordings, `${number}.json`))) as {
    stops: Record<Language, Stop[]>;
    steps: Step[];
  };
  for (const step of steps) {
    for (const { file } of step.stack) addSource(file);
    const picture = step.pictures[language];
    step.pictures = picture ? { [language]: publish(picture, readFileSync(join(recordings, picture))) } : {};
  }
  const html = (text: string): string => markdownOf(path).parseInline(text, { async: false });
  return {
    steps,
    stops: stops[language].map((stop) => ({ ...stop, advice: html(stop.advice), question: html(stop.question) })),
  };
}

function addPage(path: string): void {
  if (contents.pages[idOf(path)]) return;
  const addresses = (contents.pages[idOf(path)] = { en: "", zh: "" });
  for (const language of ["en", "zh"] as const) {
    const file = inLanguage(path, language);
    // The page has a button for the other language.
    const text = read(join(root, file)).replace(/^\[(中文|English)\]\(.*\)$/m, "");
    const html = markdownOf(file).parse(text, { async: false });
    const page: Page = { title: titleOf(file), html, recording: recordingOf(path, language) };
    addresses[language] = publish(`${basename(path, ".md")}.json`, JSON.stringify(page));
  }
}

export function publishCourse(): Contents {
  const part = (folder: string, last: string): string[] => {
    const numbered = readdirSync(join(root, folder)).filter((name) => /^[\dA]\d?-.*\.md$/.test(name));
    return ["README.md", ...numbered.sort(), last].map((name) => `${folder}/${name}`);
  };
  for (const path of [...part("docs/stages", "bridge.md"), ...part("docs/tour", "teaching.md")]) {
    addPage(path);
    contents.menu.push({ id: idOf(path), title: { en: titleOf(path), zh: titleOf(inLanguage(path, "zh")) } });
  }
  return contents;
}
