// The project's code, and where each class and method is defined.
import { filesOf } from "../game/pack";
import type { Task, Texts } from "../lab/tasks";
import { labWord } from "../lab/words";

export interface Spot {
  file: string;
  line: number;
}

export const sources = new Map<string, string>();
export const definitions = new Map<string, Spot[]>();

const patterns = [
  /^\s*(?:class|struct|enum class|enum) ([A-Z]\w+)(?: final)?\s*(?::(?!:)|\{|$)/,
  /^namespace (?:\w+::)?([A-Z]\w+)/,
  /^\s*(?:using|concept) ([A-Z]\w+) =/,
  /^(?:\w.* )?([A-Z]\w+(?:<\w+>)?::~?\w+)\(/,
];

export async function loadSources(): Promise<void> {
  if (location.protocol === "file:") throw new Error(labWord("courseNeedsServer"));
  const files = await filesOf("sources");
  if (sources.size > 0) return;
  for (const [file, bytes] of Object.entries(files)) sources.set(file, new TextDecoder().decode(bytes));
  for (const [file, text] of sources) {
    if (!/\.(h|cpp)$/.test(file) || file.startsWith("source/course/")) continue;
    for (const [index, line] of text.split("\n").entries()) {
      const name = patterns
        .map((pattern) => pattern.exec(line)?.[1])
        .find(Boolean)
        ?.replace(/<.*>/, "");
      if (name) definitions.set(name, [...(definitions.get(name) ?? []), { file, line: index + 1 }]);
    }
  }
}

/** Many names are in each stage and in the real game too. `near` is the file or the folder that names it. */
export function definitionOf(name: string, near: string): Spot | undefined {
  const all = definitions.get(name) ?? [];
  const program = /^(source\/stages|docs\/examples)\/[^/]+/.exec(near)?.[0];
  const inGame = ({ file }: Spot): boolean => !/^(source\/stages|docs)\//.test(file);
  const choices = [
    all.filter(({ file }) => file === near),
    all.filter(({ file }) => program !== undefined && file.startsWith(program)),
    all.filter((spot) => inGame(spot) && stemOf(spot.file) === stemOf(near)),
    all.filter((spot) => inGame(spot) && stemOf(spot.file) === name.split("::")[0]),
    all.filter(inGame),
    all.filter(({ file }) => file.startsWith("docs/")),
    all.filter(({ file }) => file.startsWith("source/stages/")).slice(-1),
  ];
  const found = choices.find((spots) => spots.length > 0) ?? [];
  return found.every(({ file }) => file === found[0]?.file) ? found[0] : undefined;
}

export const stemOf = (file: string): string => file.replace(/.*\/|\.\w+$/g, "");
export const addressOf = ({ file, line }: Spot): string => `#${file}:${line}`;

/** A task's files, as they are handed out. */
export const originalsOf = (task: Task): Texts =>
  Object.fromEntries(task.files.map((name) => [name, sources.get(`${task.folder}/${name}`) ?? ""]));
