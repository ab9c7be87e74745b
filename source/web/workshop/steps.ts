import type { Design } from "../common/design";
import { element, make, onClick } from "../common/dom";
import { keep, kept } from "../common/storage";
import { currentLanguage, onNewLanguage } from "../common/words";
import { Backstage } from "../game/backstage";
import type { Pack } from "../game/bridge";
import type { Editor } from "./editor";
import { tasks, type Task } from "./tasks";
import { word } from "./words";
import { Yaml, type Path } from "./yaml";

const surveyedTicks = 5 * 60 * 60;

/** Leads through the tasks, on one draft. A bot plays each good version of it, and shows which are done. */
export class FirstSteps {
  private readonly backstage: Backstage;
  private draftName = kept("steps-draft");
  private done = new Set((kept("steps-done") ?? "").split(",").filter(Boolean).map(Number));
  private current = this.nextOpen;
  private isHinted = false;
  private isOnDraft = false;
  private waiting?: Design;
  private isSurveying = false;

  constructor(
    pack: Pack,
    private readonly editor: Editor,
    private readonly addEnemy: () => Promise<unknown>,
  ) {
    this.backstage = new Backstage(pack);
    onClick("hint", () => this.hint());
    onClick("next-task", () => this.goTo(this.nextOpen));
    onClick("use-sample", () => this.useSample());
    onNewLanguage(() => this.show());
  }

  get draft(): string | undefined {
    return this.draftName;
  }

  /** From the first task. */
  beginOn(name: string): void {
    this.done.clear();
    this.current = 0;
    this.moveTo(name);
  }

  /** Its draft has this name now. */
  moveTo(name: string): void {
    this.draftName = name;
    this.save();
  }

  /** Returns whether it is the one for the tasks. */
  noteOpened({ name }: Design): boolean {
    this.isOnDraft = name === this.draftName;
    this.show();
    return this.isOnDraft;
  }

  async judge(design: Design): Promise<void> {
    this.waiting = design.name === this.draftName ? design : undefined;
    if (this.isSurveying) return;
    this.isSurveying = true;
    for (let next; (next = this.waiting);) {
      this.waiting = undefined;
      // A game that is too heavy to play through has done no task.
      const survey = await this.backstage.survey(next, true, surveyedTicks).catch(() => undefined);
      if (!survey || next.name !== this.draftName) continue;
      const flown = survey.kinds.filter(({ rounds }) => rounds.length > 0);
      tasks.forEach((task, index) => task.isDone(flown, survey) && this.done.add(index));
      this.save();
      this.show();
    }
    this.isSurveying = false;
  }

  private get task(): Task {
    return tasks[this.current] as Task;
  }

  private get nextOpen(): number {
    const index = tasks.findIndex((_, at) => !this.done.has(at));
    return index < 0 ? tasks.length - 1 : index;
  }

  private save(): void {
    keep("steps-draft", this.draftName);
    keep("steps-done", [...this.done].join());
  }

  private goTo(index: number): void {
    [this.current, this.isHinted] = [index, false];
    this.show();
    (element("task-list").children[index] as HTMLElement).focus();
  }

  private hint(): void {
    this.isHinted = true;
    this.show();
    element("task-hint").focus();
    const node = this.task.path && new Yaml(this.editor.text).nodeAt(this.path);
    if (node) this.editor.reveal(node.from, node.firstChild ? node.from : node.to);
  }

  private get kinds(): string[] {
    return new Yaml(this.editor.text).keysAt(["disks"]);
  }

  private named(text: string): string {
    return text.replace(/FIRST|LAST/g, (which) => this.kinds.at(which === "FIRST" ? 0 : -1) ?? "");
  }

  private get path(): Path {
    return (this.task.path ?? []).map((part) => (typeof part === "string" ? this.named(part) : part));
  }

  private async useSample(): Promise<void> {
    if (this.task.path?.includes("LAST") && this.kinds.length < 2) await this.addEnemy();
    const { text } = this.editor;
    const end = new Yaml(text).nodeAt(this.path)?.to;
    if (end === undefined) throw new Error(word("cannotAdd"));
    this.editor.insert([{ from: `${text}\n`.indexOf("\n", end), insert: `\n${this.named(this.task.sample ?? "")}` }]);
  }

  private show(): void {
    const [task, isDone, language] = [
      this.task,
      this.done.has(this.current),
      currentLanguage() === "zh" ? 1 : 0,
    ] as const;
    element("tasks").hidden = !this.isOnDraft;
    element("no-tasks").hidden = this.isOnDraft;
    const list = element("task-list");
    for (const [index, { title }] of tasks.entries()) {
      const button = (list.children[index] ??
        list.appendChild(make("button", { onclick: () => this.goTo(index) }))) as HTMLElement;
      button.textContent = this.done.has(index) ? "✓" : String(index + 1);
      button.className = this.done.has(index) ? "done" : "";
      button.title = button.ariaLabel = `${index + 1}. ${title[language]}${this.done.has(index) ? " ✓" : ""}`;
      button.ariaCurrent = String(index === this.current);
    }
    const isFinished = this.done.size === tasks.length;
    element("task-title").textContent = task.title[language];
    element("task-ask").textContent = task.ask[language];
    element("task-state").textContent = isFinished ? word("allDone") : isDone ? word("taskDone") : "";
    element("hint").hidden = this.isHinted || isDone;
    element("next-task").hidden = !isDone || isFinished;
    element("task-hint").hidden = !this.isHinted || isDone;
    element("task-hint-text").textContent = task.hint[language];
    element("task-sample").textContent = this.named(task.sample ?? "");
    element("task-sample").hidden = element("use-sample").hidden = !task.sample;
  }
}
