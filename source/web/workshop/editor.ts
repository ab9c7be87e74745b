import { startCompletion } from "@codemirror/autocomplete";
import { redo, undo } from "@codemirror/commands";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { editorBasics, wordsOfEditor, yamlText } from "../common/editor";
import { onNewLanguage, say } from "../common/words";
import type { Problem } from "../game/answers";
import type { Status } from "../game/bridge";
import type { Choices } from "./choices";
import { Gesture, undoesGestures } from "./gesture";
import { helpOnKeys } from "./help";
import { light, lights, startOfGameLine, textRuns } from "./lights";
import type { Schema } from "./schema";
import { refreshValues, valuesByHand } from "./values";
import type { Change } from "./yaml";

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--ice)" },
  { tag: tags.string, color: "var(--mint)" },
  { tag: tags.comment, color: "var(--faint)" },
  { tag: [tags.labelName, tags.typeName], color: "var(--gold)" },
  { tag: tags.punctuation, color: "var(--muted)" },
]);

export class Editor {
  private readonly view: EditorView;
  private readonly words = new Compartment();
  private readonly extensions: Extension;
  private litLines = "";

  constructor(parent: HTMLElement, schema: Schema, choices: Choices, onEdit: () => void) {
    this.extensions = [
      // Ctrl+Space belongs to the Chinese input method.
      keymap.of([{ key: "Mod-i", run: startCompletion }]),
      [editorBasics, yamlText, syntaxHighlighting(colours), lights],
      [helpOnKeys(schema, choices), valuesByHand(schema, choices), undoesGestures],
      EditorView.updateListener.of((update) => update.docChanged && onEdit()),
    ];
    this.view = new EditorView({ parent });
    onNewLanguage(() =>
      this.view.dispatch({ effects: [this.words.reconfigure(wordsOfEditor(say("editor"))), refreshValues.of(null)] }),
    );
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Whether an input method holds letters that are not yet what the designer means. */
  get isComposing(): boolean {
    return this.view.composing;
  }

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }

  beginGesture(): Gesture {
    return new Gesture(this.view);
  }

  /** As one edit. It shows the first of them. */
  insert(changes: Change[]): void {
    const set = this.view.state.changes(changes);
    this.beginGesture().apply(set);
    const { from = 0, insert = "" } = changes[0] ?? {};
    this.reveal(set.mapPos(from, -1) + insert.length);
  }

  showChoices(): void {
    this.view.dispatch({ effects: refreshValues.of(null) });
  }

  /** Another draft, with an undo history of its own. */
  load(text: string): void {
    this.view.setState(
      EditorState.create({ doc: text, extensions: [this.extensions, this.words.of(wordsOfEditor(say("editor")))] }),
    );
    this.view.scrollDOM.scrollTop = 0;
  }

  /** An edit, which can be undone. */
  replace(text: string): void {
    if (text !== this.text) this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
  }

  showProblems(problems: Problem[]): void {
    const marks = problems.map((problem): Diagnostic => {
      const message = [problem.cause, problem.mend].join("\n").trim();
      return { ...this.rangeOf(problem), severity: problem.severity, message };
    });
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  goTo(problem: Problem): void {
    this.reveal(this.rangeOf(problem).from);
    this.view.focus();
  }

  noteTextRuns(): void {
    this.litLines = "";
    this.view.dispatch({ effects: textRuns.of(null) });
  }

  showRunning(status: Status): void {
    const lines = [status.runningLines, status.holdingLines, status.picked?.lines].join(";");
    if (lines === this.litLines || this.isComposing) return;
    this.litLines = lines;
    this.view.dispatch({ effects: light.of(status) });
  }

  /** It leaves the focus where it is, so that the game keeps its keys. */
  revealGameLine(number: number): void {
    const start = startOfGameLine(this.view.state, number);
    if (start !== undefined) this.reveal(start, this.view.state.doc.lineAt(start).to);
  }

  /** Likewise. */
  reveal(anchor: number, head = anchor): void {
    this.view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  }

  /** The word at its column. */
  private rangeOf(problem: Problem): { from: number; to: number } {
    const doc = this.view.state.doc;
    const line = doc.line(Math.min(Math.max(problem.line, 1), doc.lines));
    // The game counts characters, and JavaScript counts halves of some.
    const skipped = [...line.text].slice(0, Math.max(problem.column - 1, 0)).join("").length;
    const word = /^[^\s:,\]}]*/.exec(line.text.slice(skipped))?.[0] ?? "";
    return { from: line.from + skipped, to: Math.min(line.from + skipped + Math.max(word.length, 1), line.to) };
  }
}
