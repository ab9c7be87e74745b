import { parser as cpp } from "@lezer/cpp";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser as yaml } from "@lezer/yaml";

export const escaped = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Each line, as HTML. `kind` is a file's extension, or the language of a listing. */
export function highlighted(code: string, kind: string): string[] {
  const parser = { cpp, h: cpp, csharp: cpp, yaml }[kind];
  if (!parser)
    return code.split("\n").map((line) => {
      const change = kind === "diff" && { "+": "inserted", "-": "deleted" }[line.charAt(0)];
      return change ? `<span class="tok-${change}">${escaped(line)}</span>` : escaped(line);
    });

  let html = "";
  const put = (text: string, classes: string): void => {
    const isColoured = /keyword|comment|string|number|bool|typeName|propertyName|meta/.test(classes);
    html += isColoured ? `<span class="${classes}">${escaped(text)}</span>` : escaped(text);
  };
  highlightCode(code, parser.parse(code), classHighlighter, put, () => (html += "\n"));
  return html.split("\n");
}
