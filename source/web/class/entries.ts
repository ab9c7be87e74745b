// Finds the games that a class has sent: as links in a chat log, and as files.
import {
  designOfFiles,
  isMediaName,
  isPresetName,
  mostDesignBytes,
  replayOpening,
  type Design,
} from "../common/design";
import { designOfFragment } from "../common/link";
import { say } from "../common/words";
import { decoded, filesInZip, isArchive, lastPartOf, type HandedIn } from "../lab/handed";
import { word } from "./words";

/** One game. Nothing of it is unpacked until it is loaded. */
export interface Entry {
  /** The same for the same game, sent again. */
  key: string;
  /** What stood before its link, or the path of its file. */
  sender: string;
  /** If it came as a link. */
  fragment?: string;
  /** An archive that has given nothing. */
  isUnread?: boolean;
  load(): Promise<Design>;
}

const mostLogBytes = 64 << 20;
const mostZipBytes = 512 << 20;

function entryOfLink(fragment: string, sender: string): Entry {
  return { key: fragment, sender, fragment, load: () => designOfFragment(fragment) };
}

const hasTime = (line: string): boolean => /\b\d{1,2}:\d\d\b/.test(line);
const isTimeAlone = (line: string): boolean => /^([\d\s:/.,年月日-]|[上下中]午|[昨今]天|[早晚]上|[AP]M)+$/i.test(line);

/** A message begins with a name and a time, on one line or two. With no time, the name stands just before the link. */
function senderIn(before: string): string {
  const paragraphs = before
    .replace(/(https?|file):\/\/\S*$/, "")
    .trimEnd()
    .split(/\n\s*\n/);
  const lines = (paragraphs.at(-1) ?? "").split("\n");
  const time = lines.map(hasTime).lastIndexOf(true);
  const head = lines.slice(Math.max(time - Number(isTimeAlone(lines[time] ?? "")), 0), time + 1);
  const kept = time < 0 ? lines.slice(-2) : [...head, ...lines.slice(time + 1).slice(-1)];
  const letters = [
    ...kept
      .join(" ")
      .replace(/\s+/g, " ")
      .trim()
      .replace(/[:：]$/, ""),
  ];
  return (time < 0 ? letters.slice(-80) : letters.slice(0, 80)).join("");
}

export function entriesInLog(log: string): Entry[] {
  // A mail may wrap a link. Its end mark says how far that goes.
  const links = log.matchAll(/#game(?:=|%3D)(?:([\w\r\n-]*)(?:~|%7E)z|([\w-]*))/gi);
  let end = 0;
  return [...links].map(({ 0: link, 1: whole, 2: cut, index }) => {
    const before = log.slice(Math.max(end, index - 1000), index);
    end = index + link.length;
    return entryOfLink(`#game=${(whole ?? cut ?? "").replace(/\s/g, "")}~z`, senderIn(before));
  });
}

/** A page that was handed back, or a chat that was saved as one. Nothing of it runs, or is fetched. */
function entriesInPage(html: string): Entry[] {
  const page = new DOMParser().parseFromString(html, "text/html");
  const handedBack = [...page.querySelectorAll<HTMLAnchorElement>("a[data-sender]")].flatMap((link) =>
    entriesInLog(link.getAttribute("href") ?? "").map((entry) => ({ ...entry, sender: link.dataset.sender ?? "" })),
  );
  for (const block of page.querySelectorAll("p, div, br, tr, li")) block.after("\n");
  for (const link of page.querySelectorAll("a[href*='#game']")) link.textContent = ` ${link.getAttribute("href")} `;
  return handedBack.length > 0 ? handedBack : entriesInLog(page.body.textContent);
}

const folderOf = ({ name }: HandedIn): string => name.slice(0, name.lastIndexOf("/") + 1);
const keyOf = ({ name, size, saved }: HandedIn): string => [name, size, saved].join();
const isPreset = ({ name }: HandedIn): boolean => isPresetName(name.replace(/\.txt$/i, ""));
const mentions = (text: string, { name }: HandedIn): boolean =>
  text.toLowerCase().includes(lastPartOf(name).toLowerCase());
const failure = (file: HandedIn, cause: () => string): Entry => ({
  key: keyOf(file),
  sender: file.name,
  isUnread: true,
  load: () => Promise.reject(new Error(cause())),
});

async function textIn(file: HandedIn, mostBytes: number): Promise<string> {
  return file.size > mostBytes ? "" : (decoded(await file.read()) ?? "");
}

/** With those files of its folder that it names. Many students' files may lie side by side. */
async function designOf(preset: HandedIn, all: HandedIn[]): Promise<Design> {
  const near = all.filter(({ name }) => name.startsWith(folderOf(preset)) && (isMediaName(name) || isPresetName(name)));
  const [parts, files] = [new Set([preset]), new Map() as Design["files"]];
  for (const part of parts) {
    if ([...parts].reduce((sum, { size }) => sum + size, 0) > mostDesignBytes)
      throw new Error(word("tooLargeGame", mostDesignBytes >> 20));
    const bytes = await part.read();
    const text = isPreset(part) ? (decoded(bytes) ?? "") : "";
    if (text.includes(replayOpening)) throw new Error(word("isNoGame"));
    files.set(
      part.name.slice(folderOf(preset).length).replace(/\.txt$/i, ""),
      text ? new TextEncoder().encode(text) : bytes,
    );
    const bases = text.match(/^\W*extends\W.*/im)?.[0] ?? "";
    near.filter((other) => mentions(isPreset(other) ? bases : text, other)).forEach((other) => parts.add(other));
  }
  return designOfFiles(files);
}

/** Through a zip as through a folder, and through the zips in it. */
async function unpacked(files: HandedIn[], entries: Entry[], depth = 0): Promise<HandedIn[]> {
  const found: HandedIn[][] = [];
  for (const file of files.filter(({ name }) => !/(^|\/)(\.|__MACOSX\/)/.test(name))) {
    try {
      if (!isArchive(file.name)) found.push([file]);
      else if (depth > 1 || file.size > mostZipBytes)
        entries.push(failure(file, () => word("tooLargeGame", mostDesignBytes >> 20)));
      else {
        const inside = (await filesInZip(file)).map((one) => ({ ...one, name: `${file.name}/${one.name}` }));
        if (!inside.some(({ name }) => /\.(ya?ml|txt|html?|zip)$/i.test(name)))
          entries.push(failure(file, () => say("noPreset")));
        found.push(await unpacked(inside, entries, depth + 1));
      }
    } catch {
      entries.push(failure(file, () => word("unreadArchive")));
    }
  }
  return found.flat();
}

export async function entriesInFiles(dropped: HandedIn[]): Promise<Entry[]> {
  const entries: Entry[] = [];
  const files = await unpacked(dropped, entries);
  for (const file of files.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))) {
    if (isPreset(file)) entries.push({ key: keyOf(file), sender: file.name, load: () => designOf(file, files) });
    else if (/\.(txt|log|md|csv|json|html?)$/i.test(file.name)) {
      const text = await textIn(file, mostLogBytes).catch(() => "");
      const links = /\.html?$/i.test(file.name) ? entriesInPage(text) : entriesInLog(text);
      entries.push(...links.slice(0, 5000).map((entry) => ({ ...entry, sender: entry.sender || file.name })));
    }
  }
  return entries;
}
