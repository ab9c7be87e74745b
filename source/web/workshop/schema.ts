// Completion and help, from the JSON schema that the game writes. Nothing here judges the text.
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { yamlLanguage } from "@codemirror/lang-yaml";
import type { Extension } from "@codemirror/state";
import { hoverTooltip, type EditorView, type Tooltip } from "@codemirror/view";
import { make } from "../common/dom";
import { say } from "../common/words";
import { spotAt, type Spot } from "./spot";

export interface Schema {
  $ref?: string;
  definitions?: Record<string, Schema>;
  description?: string;
  type?: string | string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
  enum?: unknown[];
  const?: string;
  default?: unknown;
  minimum?: number;
  maximum?: number;
}

/** Second spellings, which the game reads but which would only double the list. */
const unlisted = new Set(["colour", "armor", "effect"]);

class Guide {
  constructor(private readonly root: Schema) {}

  complete(context: CompletionContext): CompletionResult | null {
    const word = context.matchBefore(/[\w-]*/);
    const from = word && word.text !== "-" ? word.from : context.pos;
    const line = context.state.doc.lineAt(from);
    const before = line.text.slice(0, from - line.from);
    const isAfterKey = /\w: $/.test(before);
    if (/(^|\s)#/.test(before) || (from === context.pos && !context.explicit && !isAfterKey)) return null;

    // A key that has no colon yet would be parsed as a value.
    const after = context.state.sliceDoc(context.pos).replace(/^[\w-]*/, "");
    const hasColon = after.startsWith(":");
    const head = context.state.sliceDoc(0, from);
    const asKey = spotAt(`${head}x${hasColon ? "" : ": x"}${after}`, from);
    const asValue = spotAt(`${head}x${after}`, from);
    const options = [
      ...(asKey?.isKey && !/:\s+$/.test(before) ? this.keysAt(asKey, hasColon ? "" : ": ") : []),
      ...(asValue && !asValue.isKey && /[:\-[,]\s*$/.test(before) ? this.valuesAt(asValue) : []),
    ];
    // Enter after a word that is whole must start a new line.
    const typed = context.state.sliceDoc(from, context.pos);
    const isWhole = options.some(({ label, type }) => label === typed && type !== "property");
    return isWhole && !context.explicit ? null : { from, options };
  }

  explain(view: EditorView, position: number): Tooltip | null {
    const spot = spotAt(view.state.doc.toString(), position);
    const word = spot && view.state.sliceDoc(spot.from, spot.to);
    const found = spot ? this.schemasAt(spot.path) : [];
    const help = helpOf(spot?.isKey ? found : found.filter((one) => one.const === word));
    return spot && help ? { pos: spot.from, end: spot.to, above: true, create: () => ({ dom: help }) } : null;
  }

  private keysAt({ path }: Spot, ending: string): Completion[] {
    const owners = path.slice(0, -1);
    const present = path.at(-1)?.siblings ?? new Map<string, string>();
    const maps = narrowed(this.schemasAt(owners), present);
    // Until a step says what it does, or a rule when, that is the key to write.
    const choosers = maps.flatMap((one) => Object.entries(one.properties ?? {})).filter(([, value]) => value.const);
    const isOpen = choosers.length > 0 && !choosers.some(([key]) => present.has(key));
    const keys = new Set(
      isOpen ? choosers.map(([key]) => key) : maps.flatMap((one) => Object.keys(one.properties ?? {})),
    );
    return [...keys]
      .filter((key) => !present.has(key) && !unlisted.has(key))
      .map((key) => ({
        label: key,
        apply: key + ending,
        type: "property",
        info: () => (isOpen ? null : helpOf(this.schemasAt([...owners, { key, siblings: present }]))),
      }));
  }

  private valuesAt({ path }: Spot): Completion[] {
    const options = new Map<string, Completion>();
    for (const one of this.schemasAt(path)) {
      const words = [one.type].flat().includes("boolean") ? [true, false] : (one.enum ?? [one.const]);
      for (const word of words.filter((value) => typeof value === "string" || typeof value === "boolean"))
        options.set(String(word), { label: String(word), info: one.const && one.description });
    }
    return [...options.values()];
  }

  /** Every form that the value at the end of the path may take. */
  private schemasAt(path: Spot["path"]): Schema[] {
    let found = this.formsOf(this.root);
    for (const { key, siblings } of path) {
      found = narrowed(found, siblings).flatMap((one) =>
        this.formsOf(
          key === undefined
            ? one.items
            : (one.properties?.[key.toLowerCase().replace(/\+$/, "")] ?? one.additionalProperties),
        ),
      );
    }
    return found;
  }

  private formsOf(schema: Schema | boolean | undefined): Schema[] {
    if (typeof schema !== "object") return [];
    const target = this.root.definitions?.[schema.$ref?.split("/").at(-1) ?? ""];
    return [schema, ...[target, ...(schema.anyOf ?? [])].flatMap((form) => this.formsOf(form))];
  }
}

/** Leaves out the kinds of step or rule that the map's `do` or `when` rules out. */
function narrowed(forms: Schema[], siblings: Map<string, string>): Schema[] {
  return forms.filter((form) =>
    [...siblings].every(([key, value]) => [undefined, value].includes(form.properties?.[key]?.const)),
  );
}

function helpOf(forms: Schema[]): HTMLElement | null {
  const described = forms.filter((one) => one.description);
  const first = described[0];
  if (!first || (first.const && described.length > 1)) return null;
  const range = forms.find((one) => one.maximum !== undefined);
  const facts = [
    range ? say("between", range.minimum ?? 0, range.maximum ?? 0) : "",
    first.default === undefined ? "" : say("default", JSON.stringify(first.default)),
  ];
  // The schema marks code with backticks.
  const words = (first.description ?? "").split("`").map((part, place) => (place % 2 ? make("code", {}, part) : part));
  return make(
    "div",
    { className: "help" },
    make("p", {}, ...words),
    make("small", {}, facts.filter(Boolean).join(" · ")),
  );
}

export function schemaHelp(schema: Schema): Extension {
  const guide = new Guide(schema);
  return [
    yamlLanguage.data.of({ autocomplete: (context: CompletionContext) => guide.complete(context) }),
    hoverTooltip((view, position) => guide.explain(view, position)),
  ];
}
