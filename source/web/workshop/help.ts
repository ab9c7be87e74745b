// Completion, and the help on each key.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { yamlLanguage } from "@codemirror/lang-yaml";
import type { Extension } from "@codemirror/state";
import { hoverTooltip, type EditorView, type Tooltip } from "@codemirror/view";
import { make } from "../common/dom";
import type { Choices } from "./choices";
import { limitsOf, narrowed, type Form, type Schema } from "./schema";
import { spotAt, type Spot } from "./spot";
import { word } from "./words";
import { inline } from "./yaml";

/** Second spellings, which the game reads but which would only double the list. */
const unlisted = new Set(["colour", "armor", "effect"]);

type Offer = Completion & { look?: () => HTMLElement };

class Helper {
  constructor(
    private readonly schema: Schema,
    private readonly choices: Choices,
  ) {}

  complete(context: CompletionContext): CompletionResult | null {
    if (context.view?.composing) return null;
    const typed = context.matchBefore(/[\p{L}\d_./-]*/u);
    const from = typed && typed.text !== "-" ? typed.from : context.pos;
    const line = context.state.doc.lineAt(from);
    const before = line.text.slice(0, from - line.from);
    const isAtValue = /(\S: |\[ ?|, )$/.test(before);
    if (/(^|\s)#/.test(before) || (from === context.pos && !context.explicit && !isAtValue)) return null;

    // A key that has no colon yet would be parsed as a value.
    const after = context.state.sliceDoc(context.pos).replace(/^[\p{L}\d_./-]*/u, "");
    const hasColon = after.startsWith(":");
    const head = context.state.sliceDoc(0, from);
    const asKey = spotAt(`${head}x${hasColon ? "" : ": x"}${after}`, from);
    const asValue = spotAt(`${head}x${after}`, from);
    const wantsKeys = asKey?.isKey && !/:\s+$/.test(before) && (from < context.pos || context.explicit);
    const options = [
      ...(wantsKeys ? this.keysAt(asKey, hasColon ? "" : ": ") : []),
      ...(asValue && !asValue.isKey && /[:\-[,]\s*$/.test(before) ? this.valuesAt(asValue) : []),
    ];
    // Enter after a word that is whole must start a new line.
    const text = context.state.sliceDoc(from, context.pos);
    const isWhole = options.some(({ label, type }) => label === text && type !== "property");
    return isWhole && !context.explicit ? null : { from, options };
  }

  explain(view: EditorView, position: number): Tooltip | null {
    const spot = spotAt(view.state.doc.toString(), position);
    const text = spot && view.state.sliceDoc(spot.from, spot.to);
    const found = spot ? this.schema.formsAt(spot.path) : [];
    const help = helpOf(spot?.isKey ? found : found.filter((one) => one.const === text));
    return spot && help ? { pos: spot.from, end: spot.to, above: true, create: () => ({ dom: help }) } : null;
  }

  private keysAt({ path }: Spot, ending: string): Completion[] {
    const owners = path.slice(0, -1);
    const present = path.at(-1)?.siblings ?? new Map<string, string>();
    const maps = narrowed(this.schema.formsAt(owners), present);
    // Until a step says what it does, or a rule when, that is the key to write.
    const choosers = maps.flatMap((one) => Object.entries(one.properties ?? {})).filter(([, value]) => value.const);
    const isOpen = choosers.length > 0 && !choosers.some(([key]) => present.has(key));
    const keysOf = (map: Form): string[] => [
      ...Object.keys(map.properties ?? {}),
      ...this.choices.of(map.propertyNames?.["x-names"], path).map(({ name }) => name),
    ];
    return [...new Set(isOpen ? choosers.map(([key]) => key) : maps.flatMap(keysOf))]
      .filter((key) => !present.has(key) && !unlisted.has(key))
      .map((key) => ({
        label: key,
        apply: key + ending,
        type: "property",
        info: () => (isOpen ? null : helpOf(this.schema.formsAt([...owners, { key, siblings: present }]))),
      }));
  }

  private valuesAt({ path }: Spot): Offer[] {
    const options = new Map<string, Offer>();
    for (const one of this.schema.formsAt(path)) {
      const words = [one.type].flat().includes("boolean") ? [true, false] : (one.enum ?? [one.const]);
      for (const text of words.filter((value) => typeof value === "string" || typeof value === "boolean"))
        options.set(String(text), { label: String(text), info: one.const && one.description });
    }
    for (const { name, look, isOwn } of this.choices.of(this.schema.nounAt(path), path))
      options.set(name, { label: name, apply: inline(name), look, boost: isOwn ? 1 : 0 });
    return [...options.values()];
  }
}

function helpOf(forms: Form[]): HTMLElement | null {
  const described = forms.filter((one) => one.description);
  const first = described[0];
  if (!first || (first.const && described.length > 1)) return null;
  const limits = limitsOf(forms);
  const facts = [
    limits ? word("between", limits.min, limits.max) : "",
    first.default === undefined ? "" : word("default", JSON.stringify(first.default)),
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

export function helpOnKeys(schema: Schema, choices: Choices): Extension {
  const helper = new Helper(schema, choices);
  return [
    yamlLanguage.data.of({ autocomplete: (context: CompletionContext) => helper.complete(context) }),
    hoverTooltip((view, position) => helper.explain(view, position)),
    autocompletion({
      icons: false,
      activateOnCompletion: ({ type }) => type === "property",
      addToOptions: [{ position: 10, render: (offer: Offer) => offer.look?.() ?? null }],
    }),
  ];
}
