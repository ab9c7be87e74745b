// The pages that are made of the source: one file, and the search.
import { make } from "../common/dom";
import { listingOf } from "./listing";
import { addressOf, definitions, sources, stemOf } from "./sources";
import { word } from "./words";

const mostFound = 60;

const linkTo = (file: string, text = file): HTMLElement => make("a", { href: `#${file}` }, text);

export function sourcePage(file: string): HTMLElement[] {
  const isInGame = (path: string): boolean => /^(headers|source)\/(?!stages|course)/.test(path);
  const twin = [...sources.keys()].find(
    (other) => other !== file && isInGame(file) && isInGame(other) && stemOf(other) === stemOf(file),
  );
  const listing = listingOf(file, sources.get(file) ?? "", file);
  listing.childNodes.forEach((line, index) => ((line as HTMLElement).dataset.name = String(index + 1)));
  return [
    make("h1", {}, file),
    ...(twin && stemOf(file) !== "main" ? [make("p", {}, word("seeAlso"), linkTo(twin))] : []),
    make("div", { className: "file", tabIndex: 0 }, listing),
  ];
}

function allFiles(): HTMLElement[] {
  const folders = new Map<string, string[]>();
  for (const file of [...sources.keys()].filter(isSearched).sort()) {
    const folder = file.replace(/[^/]*$/, "");
    folders.set(folder, [...(folders.get(folder) ?? []), file]);
  }
  return [...folders].flatMap(([folder, files]) => [
    make("h3", {}, folder),
    make("p", { className: "folder" }, ...files.map((file) => linkTo(file, file.slice(folder.length)))),
  ]);
}

/** An answer is seen only by one who asks for it. */
const isSearched = (file: string): boolean => !/\/answers\/|^test\//.test(file);

function found(query: string): HTMLElement[] {
  const wanted = query.toLowerCase();
  const fits = (text: string): boolean => text.toLowerCase().includes(wanted);
  const files = [...sources.keys()].filter(isSearched);
  const names = [...definitions].filter(([name]) => fits(name)).sort(([a], [b]) => a.length - b.length);
  const groups = {
    foundClasses: names.flatMap(([text, spots]) => spots.map((spot) => ({ ...spot, text }))),
    foundFiles: files.filter(fits).map((file) => ({ file, line: 1, text: "" })),
    foundLines: files.flatMap((file) =>
      (sources.get(file) ?? "").split("\n").flatMap((text, at) => (fits(text) ? [{ file, line: at + 1, text }] : [])),
    ),
  };
  const shown = Object.entries(groups).flatMap(([heading, spots]) => {
    if (spots.length === 0) return [];
    const items = spots.slice(0, mostFound).map((spot) => {
      const link = make("a", { href: addressOf(spot) }, spot.text ? `${spot.file}:${spot.line}` : spot.file);
      return make("li", {}, ...(spot.text ? [make("code", {}, spot.text.trim()), " "] : []), link);
    });
    if (spots.length > mostFound) items.push(make("li", {}, word("foundMore", spots.length - mostFound)));
    return [make("h2", {}, word(heading as keyof typeof groups)), make("ul", { className: "found" }, ...items)];
  });
  return shown.length > 0 ? shown : [make("p", {}, word("foundNothing"))];
}

export function searchPage(query: string, onQuery: (query: string) => void): HTMLElement[] {
  const results = make("div", { id: "results" });
  const hint = word("searchSources");
  const field = make("input", { id: "search", type: "search", value: query, placeholder: hint, ariaLabel: hint });
  const show = (): void => results.replaceChildren(...(field.value.trim() ? found(field.value.trim()) : allFiles()));
  field.oninput = (): void => (show(), onQuery(field.value));
  show();
  return [make("h1", {}, word("sourceCode")), field, results];
}
