// Where a word stands in the YAML, by the editor's own parser.
import { yamlLanguage } from "@codemirror/lang-yaml";
import type { SyntaxNode } from "@lezer/common";

/** One level of a path: a key with the other keys of its map, or with no key an item of a list. */
export interface Level {
  key?: string;
  siblings: Map<string, string>;
}

/** A word of the YAML, and the way down to it. */
export interface Spot {
  from: number;
  to: number;
  isKey: boolean;
  path: Level[];
}

export const isScalar = ({ name }: { name: string }): boolean => name === "Literal" || name === "QuotedLiteral";

/** Without its quotes. */
export const wordOf = (text: string, node: SyntaxNode | null | undefined): string =>
  node ? text.slice(node.from, node.to).replace(/^["']|["']$/g, "") : "";

export function spotOf(text: string, word: SyntaxNode): Spot {
  const path: Level[] = [];
  for (let node: SyntaxNode | null = word; node; node = node.parent) {
    if (node.name === "Item") path.unshift({ siblings: new Map() });
    if (node.name !== "Pair") continue;
    const own = node;
    const others = node.parent?.getChildren("Pair").filter((pair) => pair.from !== own.from) ?? [];
    const siblings = new Map(others.map((pair) => [wordOf(text, pair.getChild("Key")), wordOf(text, pair.lastChild)]));
    const key = wordOf(text, node.getChild("Key"));
    // What is merged in stands for the map itself.
    if (key !== "<<") path.unshift({ key, siblings });
  }
  return { from: word.from, to: word.to, isKey: word.parent?.name === "Key", path };
}

export function spotAt(text: string, position: number): Spot | undefined {
  const word = yamlLanguage.parser.parse(text).resolveInner(position, 1);
  return word.name === "Literal" ? spotOf(text, word) : undefined;
}
