// A student's work on each task, which the browser keeps at every edit.
import { askToLast } from "../common/database";
import { keep, kept, onKeptElsewhere } from "../common/storage";
import type { Task, Texts } from "../lab/tasks";
import { originalsOf } from "./sources";
import { word } from "./words";

/** test/samples has one of each format. */
interface Answer {
  format: number;
  /** All of the task's, so that no later release changes a part of a student's program. None until one is edited. */
  files?: Texts;
  /** At its last check. */
  hasPassed?: boolean;
  isEditedSinceCheck?: boolean;
  /** What "Start again" and "Open" have put aside, with the latest first. */
  earlier: Texts[];
}

const format = 1;
const mostEarlier = 5;
const unkept = new Map<string, Answer>();

export const areSame = (a: Texts, b: Texts): boolean =>
  Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);

function answerTo(task: Task): Answer {
  const text = kept(`answers/${task.name}`);
  return unkept.get(task.name) ?? (text ? (JSON.parse(text) as Answer) : { format, earlier: [] });
}

function change(task: Task, changes: Partial<Answer>): void {
  const answer = { ...answerTo(task), ...changes };
  if (answer.format > format) throw new Error(word("newerAnswers"));
  if (answer.files && areSame(answer.files, originalsOf(task))) answer.files = undefined;
  if (keep(`answers/${task.name}`, JSON.stringify(answer))) unkept.delete(task.name);
  else unkept.set(task.name, answer);
  dispatchEvent(new Event("newanswers"));
}

export const answers = {
  textsOf: (task: Task): Texts => answerTo(task).files ?? originalsOf(task),
  isChanged: (task: Task): boolean => answerTo(task).files !== undefined,
  hasEarlier: (task: Task): boolean => answerTo(task).earlier.length > 0,
  areAllKept: (): boolean => unkept.size === 0,

  /** For the list of lessons. */
  signOf(task: Task): string {
    const { files, hasPassed, isEditedSinceCheck } = answerTo(task);
    return (hasPassed ? "✓" : "") + (files && (isEditedSinceCheck || !hasPassed) ? "✎" : "");
  },

  edit(task: Task, name: string, text: string): void {
    change(task, { files: { ...answers.textsOf(task), [name]: text }, isEditedSinceCheck: true });
  },

  noteCheck(task: Task, checked: Texts, hasPassed: boolean): void {
    change(task, { hasPassed, isEditedSinceCheck: !areSame(checked, answers.textsOf(task)) });
    if (hasPassed) askToLast();
  },

  /** What was there is put aside. */
  replace(task: Task, files: Texts): void {
    const { files: old, earlier } = answerTo(task);
    if (areSame(files, answers.textsOf(task))) return;
    change(task, { files, hasPassed: false, earlier: [...(old ? [old] : []), ...earlier].slice(0, mostEarlier) });
  },

  /** The present work goes to the back of the line, so that going on brings each in turn. */
  bringBack(task: Task): void {
    const { files: old, earlier } = answerTo(task);
    if (earlier[0])
      change(task, { files: earlier[0], hasPassed: false, earlier: [...earlier.slice(1), ...(old ? [old] : [])] });
  },

  /** In this tab or another. */
  onChange(listener: () => void): void {
    addEventListener("newanswers", listener);
    onKeptElsewhere((name) => name.startsWith("answers/") && listener());
  },
};
