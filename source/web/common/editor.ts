// What the workshop's editor and the course's have in common.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, indentService, type IndentContext } from "@codemirror/language";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { currentLanguage } from "./words";

export const editorBasics: Extension = [
  [lineNumbers(), lintGutter(), highlightActiveLineGutter(), highlightActiveLine(), highlightSpecialChars()],
  [drawSelection(), history(), bracketMatching(), closeBrackets()],
  [EditorView.lineWrapping, EditorView.darkTheme.of(true)],
  keymap.of([...[closeBracketsKeymap, defaultKeymap, historyKeymap, searchKeymap, lintKeymap].flat(), indentWithTab]),
];

export const yamlText: Extension = [yaml(), indentService.of(indentUnderKey)];

/** After a key that has no value yet, the next line stands deeper than the key. */
function indentUnderKey(context: IndentContext, position: number): number | undefined {
  const before = /^([ -]*)[^#]*:\s*(#.*)?$/.exec(context.lineAt(position, -1).text)?.[1];
  return context.simulatedBreak === position && before !== undefined ? before.length + context.unit : undefined;
}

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

/** Always this one: with a new object, CodeMirror builds itself afresh and forgets where to scroll. */
const ownPhrases = {};

export function wordsOfEditor(label: string): Extension {
  return [
    EditorView.contentAttributes.of({ "aria-label": label }),
    EditorState.phrases.of(currentLanguage() === "zh" ? chinesePhrases : ownPhrases),
  ];
}
