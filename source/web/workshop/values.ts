// Marks the numbers that can be dragged, and puts a button before each colour, picture and sound.
import { syntaxTree } from "@codemirror/language";
import { Prec, StateEffect, type Extension, type Range } from "@codemirror/state";
import { Decoration, keymap, ViewPlugin, WidgetType, type DecorationSet, type EditorView } from "@codemirror/view";
import type { SyntaxNode } from "@lezer/common";
import { make, reportingErrors } from "../common/dom";
import type { Choices } from "./choices";
import { Gesture } from "./gesture";
import { draggedNumbers, isNumber, limitsAt } from "./numbers";
import { pick, pickedNouns, type PickedNoun } from "./picker";
import { swatchOf } from "./previews";
import type { Schema } from "./schema";
import { isScalar, spotOf, wordOf } from "./spot";
import { word } from "./words";
import { inline, Yaml } from "./yaml";

/** Says that there are other choices, or that the language has changed. */
export const refreshValues = StateEffect.define();

const numberMark = Decoration.mark({ class: "cm-number" });

class PickButton extends WidgetType {
  constructor(
    private readonly values: Values,
    private readonly noun: PickedNoun,
    private readonly name: string,
    private readonly edition: number,
  ) {
    super();
  }

  override eq(other: PickButton): boolean {
    return other.noun === this.noun && other.name === this.name && other.edition === this.edition;
  }

  toDOM(view: EditorView): HTMLElement {
    const choice = this.values.choices.of(this.noun).find(({ name }) => name.toLowerCase() === this.name.toLowerCase());
    const look = choice?.look?.() ?? (this.name.startsWith("#") ? swatchOf(this.name) : "");
    const label = word(`pick_${this.noun}`);
    // Its sign comes from the style sheet, since any text here would be taken for the preset's.
    const button = make("button", { className: "cm-pick", tabIndex: -1, title: label, ariaLabel: label }, look);
    button.dataset.noun = this.noun;
    button.onclick = (): boolean => this.values.pickAt(view, view.posAtDOM(button));
    return button;
  }
}

class Values {
  /** Counts the refreshes. */
  edition = 0;

  constructor(
    private readonly schema: Schema,
    readonly choices: Choices,
  ) {}

  marksIn(view: EditorView): DecorationSet {
    const [text, marks] = [view.state.doc.toString(), [] as Range<Decoration>[]];
    const yaml = new Yaml(text, syntaxTree(view.state));
    const enter = ({ node }: { node: SyntaxNode }): void => {
      if (!isScalar(node) || node.parent?.name === "Key") return;
      const isPlainNumber = isNumber(text.slice(node.from, node.to));
      const noun = isPlainNumber ? undefined : this.nounOf(text, node);
      if (isPlainNumber && limitsAt(spotOf(text, node).path, this.schema, yaml))
        marks.push(numberMark.range(node.from, node.to));
      if (noun)
        marks.push(
          Decoration.widget({ widget: new PickButton(this, noun, wordOf(text, node), this.edition), side: -1 }).range(
            node.from,
          ),
        );
    };
    syntaxTree(view.state).iterate({ ...view.viewport, enter });
    return Decoration.set(marks, true);
  }

  /** Returns whether there is something to pick there. */
  pickAt(view: EditorView, position: number): boolean {
    const { doc } = view.state;
    const node = ([1, -1] as const).map((side) => syntaxTree(view.state).resolveInner(position, side)).find(isScalar);
    const noun = node && node.parent?.name !== "Key" ? this.nounOf(doc.toString(), node) : undefined;
    if (!node || !noun) return false;
    reportingErrors(async () => {
      const name = await pick(noun, this.choices.of(noun), wordOf(doc.toString(), node));
      if (name && view.state.doc === doc)
        new Gesture(view).apply({ from: node.from, to: node.to, insert: inline(name) });
    });
    return true;
  }

  private nounOf(text: string, node: SyntaxNode): PickedNoun | undefined {
    const noun = this.schema.nounAt(spotOf(text, node).path);
    return pickedNouns.find((one) => one === noun);
  }
}

export function valuesByHand(schema: Schema, choices: Choices): Extension {
  const values = new Values(schema, choices);
  const marks = ViewPlugin.define(
    (view) => ({
      marks: values.marksIn(view),
      isStale: false,
      update(update): void {
        const isRefreshed = update.transactions.some(({ effects }) =>
          effects.some((effect) => effect.is(refreshValues)),
        );
        values.edition += isRefreshed ? 1 : 0;
        this.isStale ||=
          isRefreshed ||
          update.docChanged ||
          update.viewportChanged ||
          syntaxTree(update.state) !== syntaxTree(update.startState);
        // To redraw the line would break off what an input method is composing.
        if (view.composing) this.marks = this.marks.map(update.changes);
        else if (this.isStale) [this.marks, this.isStale] = [values.marksIn(view), false];
      },
    }),
    { decorations: (plugin) => plugin.marks },
  );
  const run = (view: EditorView): boolean => values.pickAt(view, view.state.selection.main.head);
  return [marks, Prec.high(draggedNumbers(schema)), keymap.of([{ key: "F2", run }])];
}
