// Colours code, and links each class that it names. All of it goes into the page as text.
import { cppLanguage } from "@codemirror/lang-cpp";
import { yamlLanguage } from "@codemirror/lang-yaml";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { make } from "../common/dom";
import { addressOf, definitionOf } from "./sources";

type Pieces = (Node | string)[];

/** `near` is as for definitionOf. In Class::Method, the method leads to its own definition. */
export function linked(code: string, near: string): Pieces {
  return code.split(/((?<![\w.]|->)[A-Z]\w+(?:::~?\w+)?)/).flatMap((part, index): Pieces => {
    const spot = index % 2 ? (definitionOf(part, near) ?? definitionOf(part.replace(/::.*/, ""), near)) : undefined;
    return [spot ? make("a", { href: addressOf(spot), className: "name" }, part) : part];
  });
}

/** Each line. `kind` is a file's extension, or the language of a listing. With no `near`, nothing is linked. */
export function highlighted(code: string, kind: string, near?: string): Pieces[] {
  const withLinks = (text: string): Pieces =>
    near === undefined || !/^(cpp|h|diff)$/.test(kind) ? [text] : linked(text, near);
  const language = { cpp: cppLanguage, h: cppLanguage, csharp: cppLanguage, yaml: yamlLanguage }[kind];
  if (!language)
    return code.split("\n").map((line) => {
      const change = kind === "diff" && { "+": "inserted", "-": "deleted" }[line.charAt(0)];
      return change ? [make("span", { className: `tok-${change}` }, line)] : withLinks(line);
    });

  const lines: Pieces[] = [[]];
  const put = (text: string, className: string): void => {
    const pieces = /comment|string|propertyName/.test(className) ? [text] : withLinks(text);
    const isColoured = /keyword|comment|string|number|bool|typeName|propertyName|meta/.test(className);
    lines.at(-1)?.push(...(isColoured ? [make("span", { className }, ...pieces)] : pieces));
  };
  highlightCode(code, language.parser.parse(code), classHighlighter, put, () => lines.push([]));
  return lines;
}

export function listingOf(file: string, text: string, near?: string): HTMLElement {
  const lines = highlighted(
    text.trimEnd(),
    file
      .replace(/\.txt$/, "")
      .replace(/.*\./, "")
      .toLowerCase(),
    near,
  );
  // A file has hundreds of links. The keyboard passes over them, and has the search instead.
  const listing = make("ol", { className: "listing" });
  for (const line of lines) listing.append(make("li", {}, ...line));
  for (const link of listing.querySelectorAll("a")) link.tabIndex = -1;
  return listing;
}
