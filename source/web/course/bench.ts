// Where a task is edited: its files, and the buttons above them.
import { element, make, onClick, reportingErrors, tell } from "../common/dom";
import { onNewLanguage } from "../common/words";
import { filesOf } from "../game/pack";
import type { Task } from "../lab/tasks";
import type { Place, Problem } from "../lab/verdict";
import { answers } from "./answers";
import { CodeEditor } from "./editor";
import { saveStage } from "./handing";
import { originalsOf } from "./sources";
import { nameOfVersion, Trial } from "./trial";
import { word } from "./words";

export class Bench {
  private readonly editor = new CodeEditor(element("editor"), (text) => reportingErrors(() => this.edit(text)));
  private readonly version = element("version", HTMLSelectElement);
  private readonly display = element("display", HTMLSelectElement);
  private readonly trial: Trial;
  private task?: Task;
  /** Of each task, the one that was last shown. */
  private readonly files = new Map<Task, string>();
  private problems: Problem[] = [];
  private isWarm = false;

  constructor(showHint: () => void) {
    const onProblems = (problems: Problem[]): void => ((this.problems = problems), this.showProblems());
    this.trial = new Trial({ showHint, onProblems, goTo: (place, takesFocus): void => this.goTo(place, takesFocus) });
    const onButton = (id: string, work: (task: Task) => unknown): void =>
      onClick(id, () => this.task && work(this.task));
    onButton("run", () => this.run(Number(this.version.value), Number(this.display.value)));
    onButton("check", () => this.check());
    onButton("halt", () => element("halt").ariaDisabled === "false" && this.trial.stop());
    onButton("start-again", (task) => this.startAgain(task));
    onButton("bring-back", (task) => (answers.bringBack(task), this.trial.clear()));
    onButton("save-folder", saveStage);
    onButton("add-file", (task) => this.addFile(task));
    onButton("whole-screen", () =>
      element("screen")
        .requestFullscreen()
        .then(() => element("screen").focus()),
    );
    element("whole-screen").hidden = !document.fullscreenEnabled;
    this.version.addEventListener("change", () => element("run").click());
    this.display.addEventListener("change", () => (this.trial.screen.hertz = Number(this.display.value)));
    for (const button of element("arrows").querySelectorAll("button")) this.trial.screen.addKey(button, button.value);
    addEventListener("keydown", (event) => this.takeShortcut(event), { capture: true });
    addEventListener("beforeunload", (event) => answers.areAllKept() || event.preventDefault());
    answers.onChange(() => this.showFiles());
    onNewLanguage(() => this.showButtons());
    this.trial.lab.renew();
  }

  /** With no task, whatever runs is stopped. */
  open(task?: Task): void {
    if (task === this.task) return;
    this.task = task;
    this.version.value = this.display.value = "0";
    this.showButtons();
    this.showFiles();
    this.trial.clear();
    if (task?.use === "stage") filesOf("stages").catch(() => undefined);
  }

  async run(naive = 0, hertz = 0): Promise<void> {
    [this.version.value, this.display.value] = [String(naive), String(hertz)];
    this.trial.screen.hertz = hertz;
    if (this.task) await this.trial.run(this.task, naive);
  }

  async check(): Promise<void> {
    if (this.task) await this.trial.check(this.task);
  }

  goTo(place: Place, takesFocus: boolean): void {
    this.choose(place.file);
    this.editor.goTo(place, takesFocus);
  }

  private get file(): string {
    const names = this.task ? Object.keys(answers.textsOf(this.task)) : [];
    return names.find((name) => this.task && name === this.files.get(this.task)) ?? names[0] ?? "";
  }

  private choose(name: string): void {
    if (!this.task || name === this.file) return;
    this.files.set(this.task, name);
    this.showFiles();
    this.showProblems();
    element("files").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  private edit(text: string): void {
    if (!this.task) return;
    answers.edit(this.task, this.file, text);
    this.trial.passOn(this.file, text);
    // The next Run is of what they have typed, and not of a naive version.
    this.version.value = "0";
    // The compiler comes while they type. If it does not, Run will say why.
    if (this.isWarm || (this.task.use === "stage" && this.file.endsWith(".yaml"))) return;
    this.isWarm = true;
    this.trial.lab.prepare().catch(() => undefined);
  }

  private startAgain(task: Task): void {
    if (!answers.isChanged(task)) return;
    answers.replace(task, originalsOf(task));
    this.trial.clear();
    tell(word("startedAgain"));
  }

  private addFile(task: Task): void {
    const name = prompt(word("askFileName"))?.trim();
    if (!name) return;
    const isTaken = Object.keys(answers.textsOf(task)).some((other) => other.toLowerCase() === name.toLowerCase());
    if (isTaken || !/^\w{1,40}\.(h|yaml)$/.test(name)) throw new Error(word("badFileName", name));
    answers.edit(task, name, name.endsWith(".h") ? "#pragma once\n\n" : "");
    this.goTo({ file: name, line: 3 }, true);
  }

  private takeShortcut(event: KeyboardEvent): void {
    if (!this.task || element("bench").hidden || !(event.ctrlKey || event.metaKey)) return;
    if (event.key !== "Enter" && event.key !== "s") return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "s") tell(word(answers.areAllKept() ? "isKept" : "notKept"));
    else element(event.shiftKey || element("run").hidden ? "check" : "run").click();
  }

  private showButtons(): void {
    const { task } = this;
    if (!task) return;
    element("run").hidden = !task.playedBy;
    element("arrows").hidden = task.use === "stage";
    element("check").hidden = task.use === "experiment";
    element("check").classList.toggle("primary", !task.playedBy);
    for (const id of ["version", "display", "save-folder", "add-file"]) element(id).hidden = task.use !== "stage";
    const fill = (list: HTMLSelectElement, values: number[], nameOf: (value: number) => string): void =>
      list.replaceChildren(
        ...values.map((value) => new Option(nameOf(value), String(value), false, String(value) === list.value)),
      );
    fill(this.version, [0, ...task.cures.map((_, index) => index + 1)], (naive) => nameOfVersion(task, naive));
    fill(this.display, [0, 30, 60, 120], (hertz) => (hertz ? `${hertz} Hz` : word("thisDisplay")));
  }

  private showFiles(): void {
    const { task, file } = this;
    element("not-kept").hidden = answers.areAllKept();
    if (!task) return;
    const [texts, originals] = [answers.textsOf(task), originalsOf(task)];
    const [list, names] = [element("files"), Object.keys(texts)];
    // The same buttons stay, so that none loses the focus.
    if ([...list.children].map(({ textContent }) => textContent).join() !== names.join())
      list.replaceChildren(...names.map((name) => make("button", { onclick: () => this.choose(name) }, name)));
    for (const [index, name] of names.entries()) {
      list.children[index]?.setAttribute("aria-current", String(name === file));
      list.children[index]?.classList.toggle("edited", texts[name] !== originals[name]);
    }
    element("start-again").ariaDisabled = String(!answers.isChanged(task));
    element("bring-back").hidden = !answers.hasEarlier(task);
    this.editor.show(`${task.folder}/${file}`, texts[file] ?? "", task.opensAt);
  }

  private showProblems(): void {
    const shown = this.file;
    this.editor.showProblems(this.problems.filter(({ file }) => file === shown));
    for (const button of element("files").children) {
      const isAtFault = this.problems.some(({ file, severity }) => file === button.textContent && severity === "error");
      button.classList.toggle("at-fault", isAtFault);
    }
  }
}
