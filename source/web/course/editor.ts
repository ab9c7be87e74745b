// Edits a task's files, one at a time. Each keeps its own undo history, cursor and marks.
import { cpp } from "@codemirror/lang-cpp";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { Compartment, EditorState, type Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { editorBasics, wordsOfEditor, yamlText } from "../common/editor";
import type { Place, Problem } from "../lab/verdict";
import { word } from "./words";

export class CodeEditor {
  private readonly view: EditorView;
  private readonly words = new Compartment();
  private readonly left = new Map<string, { state: EditorState; scroll: ReturnType<EditorView["scrollSnapshot"]> }>();
  private path = "";
  private isReplacing = false;

  constructor(
    parent: HTMLElement,
    private readonly onEdit: (text: string) => void,
  ) {
    this.view = new EditorView({ parent });
  }

  /** If the text has changed elsewhere, that counts as an edit, which can be undone. It first opens at `opensAt`. */
  show(path: string, text: string, opensAt: string): void {
    if (path !== this.path) {
      this.left.set(this.path, { state: this.view.state, scroll: this.view.scrollSnapshot() });
      const { state, scroll } = this.left.get(path) ?? {
        state: this.stateOf(path, text),
        scroll: EditorView.scrollIntoView(Math.max(text.indexOf(opensAt), 0), { y: "start", yMargin: 40 }),
      };
      this.view.setState(state);
      this.view.dispatch({ effects: scroll });
      this.path = path;
    }
    if (text === this.view.state.doc.toString()) return;
    this.isReplacing = true;
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
    this.isReplacing = false;
  }

  showProblems(problems: Problem[]): void {
    const marks = problems.map((problem): Diagnostic => {
      const message = [problem.slip.replaceAll("`", ""), problem.message].join("\n").trim();
      return { ...rangeOf(problem, this.view.state.doc), severity: problem.severity, message };
    });
    this.view.dispatch(setDiagnostics(this.view.state, marks), {
      effects: this.words.reconfigure(wordsOfEditor(word("codeEditor"))),
    });
  }

  goTo(place: Place, takesFocus: boolean): void {
    const { from } = rangeOf(place, this.view.state.doc);
    this.view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    if (takesFocus) this.view.focus();
  }

  private stateOf(path: string, doc: string): EditorState {
    const extensions = [
      path.endsWith(".yaml") ? yamlText : [cpp(), indentUnit.of("    "), indentOnInput()],
      [editorBasics, syntaxHighlighting(classHighlighter), this.words.of(wordsOfEditor(word("codeEditor")))],
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !this.isReplacing) this.onEdit(state.doc.toString());
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}

/** The word at its column, which a compiler counts in bytes. */
function rangeOf({ line: number, column = 1 }: Place, doc: Text): { from: number; to: number } {
  const line = doc.line(Math.min(number, doc.lines));
  const skipped = new TextDecoder().decode(new TextEncoder().encode(line.text).subarray(0, column - 1)).length;
  const [, blanks = "", name = ""] = /^(\s*)(\w+|.?)/.exec(line.text.slice(skipped)) ?? [];
  const from = line.from + skipped + blanks.length;
  return { from, to: from + name.length };
}
