// Makes a stage's naive version from a student's files, as source/course/tools/diffs.py does.
import type { Texts } from "./tasks";

const squeezed = (line: string): string => line.trim().split(/\s+/).join(" ");

/** Undoes one of a page's differences. There is none if the student has changed its lines. */
export function undone(texts: Texts, diff: string): Texts | undefined {
  const result = { ...texts };
  for (const [, name = "", groups = ""] of diff.matchAll(/^--- (?:.*\/)?(.+)\n((?:(?!--- ).*\n)*)/gm)) {
    const lines = result[name]?.split("\n") ?? [];
    for (const group of groups.split("@@\n")) {
      const without = (mark: string): string[] =>
        group.split(/(?<=\n)/).flatMap((line) => (line.startsWith(mark) ? [] : [line.slice(1, -1)]));
      const cure = without("-").map(squeezed);
      const places = [...lines.keys()].filter((at) =>
        cure.every((line, more) => line === squeezed(lines[at + more] ?? "")),
      );
      if (places.length !== 1) return undefined;
      lines.splice(places[0] ?? 0, cure.length, ...without("+"));
    }
    result[name] = lines.join("\n");
  }
  return result;
}
