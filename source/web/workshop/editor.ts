import { autocompletion, closeBrackets, closeBracketsKeymap, startCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import {
  bracketMatching,
  HighlightStyle,
  indentService,
  syntaxHighlighting,
  type IndentContext,
} from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { currentLanguage, onNewLanguage, say } from "../common/words";
import type { Problem, Status } from "../game/bridge";
import { light, lights, startOfGameLine, textRuns } from "./lights";
import { schemaHelp, type Schema } from "./schema";

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--ice)" },
  { tag: tags.string, color: "var(--mint)" },
  { tag: tags.comment, color: "var(--faint)" },
  { tag: [tags.labelName, tags.typeName], color: "var(--gold)" },
  { tag: tags.punctuation, color: "var(--muted)" },
]);

/** CodeMirror's own words. */
const chinesePhrases = {
  Find: "查找",
  Replace: "替换为",
  next: "下一个",
  previous: "上一个",
  all: "全部",
  "match case": "区分大小写",
  regexp: "正则表达式",
  "by word": "全词匹配",
  replace: "替换",
  "replace all": "全部替换",
  close: "关闭",
  "Go to line": "跳转到行",
  go: "跳转",
  Diagnostics: "问题",
  "No diagnostics": "没有问题",
  Completions: "补全",
};

export class Editor {
  private readonly view: EditorView;
  private readonly words = new Compartment();
  private readonly extensions: Extension;
  private litLines = "";

  constructor(parent: HTMLElement, schema: Schema, onEdit: () => void) {
    this.extensions = [
      [lineNumbers(), lintGutter(), highlightActiveLineGutter(), highlightActiveLine(), highlightSpecialChars()],
      [drawSelection(), history(), bracketMatching(), closeBrackets(), EditorView.lineWrapping],
      [yaml(), indentService.of(indentUnderKey), syntaxHighlighting(colours), EditorView.darkTheme.of(true), lights],
      [schemaHelp(schema), autocompletion({ icons: false, activateOnCompletion: ({ type }) => type === "property" })],
      keymap.of([
        // Ctrl+Space belongs to the Chinese input method.
        { key: "Mod-i", run: startCompletion },
        ...[closeBracketsKeymap, defaultKeymap, historyKeymap, searchKeymap, lintKeymap].flat(),
        indentWithTab,
      ]),
      EditorView.updateListener.of((update) => update.docChanged && onEdit()),
    ];
    this.view = new EditorView({ parent });
    onNewLanguage(() => this.view.dispatch({ effects: this.words.reconfigure(wordsOfEditor()) }));
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Another draft, with an undo history of its own. */
  load(text: string): void {
    this.view.setState(
      EditorState.create({ doc: text, extensions: [this.extensions, this.words.of(wordsOfEditor())] }),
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
    const lines = [status.runningLines, status.holdingLines].join(";");
    if (lines === this.litLines) return;
    this.litLines = lines;
    this.view.dispatch({ effects: light.of(status) });
  }

  /** It leaves the focus where it is, so that the game keeps its keys. */
  revealGameLine(number: number): void {
    const start = startOfGameLine(this.view.state, number);
    if (start !== undefined) this.reveal(start, this.view.state.doc.lineAt(start).to);
  }

  private reveal(anchor: number, head = anchor): void {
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

/** After a key that has no value yet, the next line stands deeper than the key. */
function indentUnderKey(context: IndentContext, position: number): number | undefined {
  const before = /^([ -]*)[^#]*:\s*(#.*)?$/.exec(context.lineAt(position, -1).text)?.[1];
  return context.simulatedBreak === position && before !== undefined ? before.length + context.unit : undefined;
}

function wordsOfEditor(): Extension {
  return [
    EditorView.contentAttributes.of({ "aria-label": say("editor") }),
    EditorState.phrases.of(currentLanguage() === "zh" ? chinesePhrases : {}),
  ];
}
