import { history, isolateHistory } from "@codemirror/commands";
import { Annotation, Transaction, type ChangeSpec, type Extension } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";

const goesOn = Annotation.define<true>();

export const undoesGestures: Extension = history({
  joinToEvent: (change, isAdjacent) => isAdjacent || change.annotation(goesOn) === true,
});

/** Edits that are undone as one, however long they take: those of a drag, or of a key that is held. */
export class Gesture {
  /** In the past, so that what is typed next is never taken for more of it. */
  private readonly time = Date.now() - 60_000;
  private hasBegun = false;

  constructor(private readonly view: EditorView) {}

  apply(changes: ChangeSpec): void {
    const set = this.view.state.changes(changes);
    if (set.empty) return;
    this.view.dispatch({
      changes: set,
      annotations: [Transaction.time.of(this.time), this.hasBegun ? goesOn.of(true) : isolateHistory.of("before")],
    });
    this.hasBegun = true;
  }
}
