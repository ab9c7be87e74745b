// Lights the lines of the steps that are running.
import { ChangeSet, StateEffect, StateField, type EditorState, type Extension, type Text } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";
import type { Status } from "../game/bridge";

/** Says that the game now runs the editor's text. */
export const textRuns = StateEffect.define();
export const light = StateEffect.define<Pick<Status, "runningLines" | "holdingLines" | "picked">>();

/** While an edit is broken, the game's line numbers are those of an older text. */
const runningText = StateField.define<{ text: Text; changes: ChangeSet } | undefined>({
  create: () => undefined,
  update(value, change) {
    if (change.effects.some((effect) => effect.is(textRuns)))
      return { text: change.newDoc, changes: ChangeSet.empty(change.newDoc.length) };
    return value && change.docChanged ? { ...value, changes: value.changes.compose(change.changes) } : value;
  },
});

/** Where the line that the game knows by that number now starts. */
export function startOfGameLine(state: EditorState, line: number): number | undefined {
  const running = state.field(runningText);
  if (!running || line > running.text.lines) return undefined;
  return state.doc.lineAt(running.changes.mapPos(running.text.line(line).from, 1)).from;
}

const litLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(value, change) {
    const lines = change.effects.find((effect) => effect.is(light))?.value;
    if (!lines) return value.map(change.changes);
    const marks = (numbers: number[], look: string): ReturnType<Decoration["range"]>[] =>
      numbers
        .flatMap((line) => startOfGameLine(change.state, line) ?? [])
        .map((start) => Decoration.line({ class: look }).range(start));
    return Decoration.set(
      [
        ...marks(lines.holdingLines, "holding"),
        ...marks(lines.runningLines, "running"),
        ...marks(lines.picked?.lines ?? [], "picked"),
      ],
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

export const lights: Extension = [runningText, litLines];
