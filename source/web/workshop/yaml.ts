// Finds values in YAML by their paths, and adds to it, as changes that leave every other character alone.
import { yamlLanguage } from "@codemirror/lang-yaml";
import type { SyntaxNode, Tree } from "@lezer/common";
import { isScalar, wordOf } from "./spot";

/** Keys, and places in lists from 0. */
export type Path = (string | number)[];
export type Value = string | number | boolean | Value[] | { [key: string]: Value };

export interface Change {
  from: number;
  to?: number;
  insert: string;
}

const isMap = (node: SyntaxNode): boolean => node.name.endsWith("Mapping");
const isList = (node: SyntaxNode): boolean => node.name.endsWith("Sequence");

/** Of a pair, an item or the document, without any anchor. None if nothing is written there. */
function valueIn(holder: SyntaxNode | null | undefined): SyntaxNode | undefined {
  let node = holder?.lastChild;
  while (node?.name === "Comment" || node?.name === "DocEnd") node = node.prevSibling;
  if (node?.name === "Anchored") return valueIn(node);
  return node && (isScalar(node) || isMap(node) || isList(node) || node.name === "Alias") ? node : undefined;
}

export function inline(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (typeof value === "object")
    return `{ ${Object.entries(value)
      .map(([key, inner]) => `${inline(key)}: ${inline(inner)}`)
      .join(", ")} }`;
  const needsQuotes = typeof value === "string" && (!/^\p{L}[\p{L}\d_./+-]*$/u.test(value) || /^null$/i.test(value));
  return needsQuotes ? JSON.stringify(value) : String(value);
}

/** None for what stays on one line: a plain value, a list of them, or a step. */
function lines(value: Value): string[] | undefined {
  if (typeof value !== "object") return undefined;
  if (Array.isArray(value))
    return value.every((item) => typeof item !== "object")
      ? undefined
      : value.flatMap((item) => (lines(item) ?? [inline(item)]).map((line, at) => (at ? "  " : "- ") + line));
  if ("do" in value) return undefined;
  return Object.entries(value).flatMap(([key, inner]) => {
    const below = lines(inner);
    return below ? [`${inline(key)}:`, ...below.map((line) => `  ${line}`)] : [`${inline(key)}: ${inline(inner)}`];
  });
}

export class Yaml {
  constructor(
    readonly text: string,
    private readonly tree: Tree = yamlLanguage.parser.parse(text),
  ) {}

  /** Keys match in any letter case, as they do for the game. */
  nodeAt(path: Path): SyntaxNode | undefined {
    return valueIn(this.holderAt(path));
  }

  has(path: Path): boolean {
    return this.holderAt(path) !== undefined;
  }

  isMapAt(path: Path): boolean {
    const node = this.nodeAt(path);
    return node !== undefined && isMap(node);
  }

  keysAt(path: Path): string[] {
    return (this.nodeAt(path)?.getChildren("Pair") ?? []).map((pair) => wordOf(this.text, pair.getChild("Key")));
  }

  lengthAt(path: Path): number {
    return this.nodeAt(path)?.getChildren("Item").length ?? 0;
  }

  /** The one number, or the two of a range. None if something else stands there. */
  numbersAt(path: Path): { from: number; to: number; value: number }[] {
    const node = this.nodeAt(path);
    const words = node && isList(node) ? node.getChildren("Item").map(valueIn) : [node];
    const numbers = words.map((word) => ({
      from: word?.from ?? 0,
      to: word?.to ?? 0,
      value: word && isScalar(word) ? Number(wordOf(this.text, word)) : NaN,
    }));
    return numbers.every(({ value }) => Number.isFinite(value)) ? numbers : [];
  }

  /** Of the value that starts there. The game counts lines and columns from 1, and columns in characters. */
  pathAt(line: number, column: number): Path {
    const rows = this.text.split("\n", line);
    const position = [...rows.slice(0, -1), [...(rows.at(-1) ?? "")].slice(0, column - 1).join("")].join("\n").length;
    const path: Path = [];
    for (let node: SyntaxNode | null = this.tree.resolveInner(position, 1); node; node = node.parent) {
      const { from } = node;
      if (node.name === "Pair") path.unshift(wordOf(this.text, node.getChild("Key")));
      if (node.name === "Item")
        path.unshift(node.parent?.getChildren("Item").findIndex((item) => item.from === from) ?? 0);
    }
    return path;
  }

  /**
   * Adds a key with its value, and any maps above it that are missing. If the path has a list, the value's items join
   * it. The note becomes a comment, where there is room for one. There is no change if an alias is in the way.
   */
  add(path: Path, value: Value, note = ""): Change | undefined {
    const holder = this.holderAt(path);
    const [key, node] = [path.at(-1), valueIn(holder)];
    if (!holder) return typeof key === "string" ? this.add(path.slice(0, -1), { [key]: value }, note) : undefined;
    if (!node)
      return holder.name === "Pair"
        ? { from: holder.getChild(":")?.to ?? holder.to, insert: ` ${inline(value)}` }
        : undefined;
    if (isScalar(node) && Array.isArray(value))
      return { from: node.from, to: node.to, insert: inline([wordOf(this.text, node), ...value]) };
    if (!(Array.isArray(value) ? isList(node) : isMap(node))) return undefined;

    const entries = node.getChildren(isList(node) ? "Item" : "Pair");
    const last = entries.at(-1);
    if (node.name.startsWith("Flow"))
      return {
        from: last?.to ?? node.from + 1,
        insert: (last ? ", " : "") + inline(value).replace(/^(\[|\{ )|(\]| \})$/g, ""),
      };

    const first = (isList(node) ? node.getChild("-") : entries[0])?.from ?? 0;
    const indent = " ".repeat(first - this.text.lastIndexOf("\n", first - 1) - 1);
    const added = lines(value) ?? [value].flat().map((item) => `- ${inline(item)}`);
    const lineEnd = this.text.indexOf("\n", this.text.slice(0, last?.to).trimEnd().length);
    return {
      from: lineEnd < 0 ? this.text.length : lineEnd,
      insert:
        (path.length === 0 ? "\n" : "") +
        added.map((line, at) => `\n${indent}${line}${note && at === 0 ? ` # ${note}` : ""}`).join(""),
    };
  }

  private holderAt(path: Path): SyntaxNode | undefined {
    let holder = this.tree.topNode.getChild("Document") ?? undefined;
    for (const step of path) {
      const node = valueIn(holder);
      holder =
        typeof step === "number"
          ? node?.getChildren("Item")[step]
          : node
              ?.getChildren("Pair")
              .find((pair) => wordOf(this.text, pair.getChild("Key")).toLowerCase() === step.toLowerCase());
    }
    return holder;
  }
}
