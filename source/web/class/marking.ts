// The marks for a class's C++. A student's name and code reach it as text alone.
import { element, make, onClick, reportingErrors } from "../common/dom";
import { download } from "../common/download";
import { currentLanguage, say } from "../common/words";
import { listingOf } from "../course/listing";
import { loadSources } from "../course/sources";
import { reportOf } from "../lab/report";
import type { Task } from "../lab/tasks";
import { phrase, type Place, type Verdict } from "../lab/verdict";
import { Marker } from "./marker";
import { csvOf, noteOnOthers, passedIn } from "./marks";
import { hasCopies, markedTasks, paperOf, type ClassFiles, type Found, type Paper } from "./papers";
import { word } from "./words";

function statusOf(verdict?: Verdict): string {
  const status = word(`statusOf_${verdict?.status ?? "waiting"}`);
  return !verdict || /missing|unbuilt/.test(verdict.status)
    ? status
    : `${status} ${passedIn(verdict)}/${verdict.claims.length}`;
}

export class Marking {
  private readonly students = new Map<string, Found[]>();
  private readonly leftOut = new Set<Task>();
  private readonly marker = new Marker(
    () => [...this.cells.keys()],
    () => this.showMarks(),
  );
  /** Row by row. */
  private cells = new Map<Paper, HTMLButtonElement>();
  private strays: string[] = [];
  private chosen?: Paper;
  private isSaved = true;

  constructor() {
    onClick("pause", () => (this.marker.isMarking ? this.marker.stop() : this.marker.start()));
    onClick("save-csv", () => this.save());
    onClick("clear", () => this.clear());
    addEventListener("beforeunload", (event) => this.isSaved || event.preventDefault());
  }

  /** What comes later joins what is there. Returns whether there is any answer among it. */
  async add({ students, strays }: ClassFiles): Promise<boolean> {
    if (![...students.values()].flat().some(({ isUnreadArchive }) => !isUnreadArchive)) return false;
    await loadSources();
    this.join({ students, strays });
    return true;
  }

  /** Students who have handed in nothing that can be read, for a class that is there already. */
  join({ students, strays }: ClassFiles): void {
    for (const [name, found] of students) this.students.set(name, [...(this.students.get(name) ?? []), ...found]);
    [this.strays, this.isSaved] = [strays, false];
    this.showClass();
    reportingErrors(() => this.marker.start());
  }

  get hasClass(): boolean {
    return this.students.size > 0;
  }

  private clear(): void {
    this.marker.stop();
    this.students.clear();
    this.leftOut.clear();
    [this.strays, this.isSaved] = [[], true];
    this.showClass();
  }

  private save(): void {
    const papers = [...this.cells.keys()];
    download("marks.csv", csvOf(papers.map((paper) => [paper, this.marker.verdictOn(paper) as Verdict])));
    this.isSaved = true;
  }

  private get tasksHandedIn(): Task[] {
    return markedTasks.filter((task) => [...this.students].some(([name, files]) => paperOf(name, files, task).file));
  }

  showClass(): void {
    const boxOf = (task: Task): HTMLElement => {
      const box = make("input", { type: "checkbox", checked: !this.leftOut.has(task) });
      box.onchange = (): void => {
        if (!this.leftOut.delete(task)) this.leftOut.add(task);
        this.showTable();
        reportingErrors(() => this.marker.start());
      };
      return make("label", { title: task.title[currentLanguage()] }, box, task.name);
    };
    element("tasks").replaceChildren(...this.tasksHandedIn.map(boxOf));
    const doubled = [...this.students].filter(([, files]) => hasCopies(files)).map(([name]) => name);
    element("strays").textContent = [
      this.strays.length > 0 ? word("leftOut", this.strays.slice(0, 10).join(", ")) : "",
      doubled.length > 0 ? phrase("copies", doubled.join(", ")) : "",
    ]
      .join("\n")
      .trim();
    element("class").hidden = element("paper").hidden = this.tasksHandedIn.length === 0;
    this.showTable();
  }

  private showTable(): void {
    const tasks = this.tasksHandedIn.filter((task) => !this.leftOut.has(task));
    this.cells = new Map();
    const rows = [...this.students].map(([student, files]) => {
      const cells = tasks.map((task) => {
        const paper = paperOf(student, files, task);
        const button = make("button", { onclick: () => this.choose(paper) });
        this.cells.set(paper, button);
        return make("td", {}, button);
      });
      return make("tr", {}, make("th", { scope: "row" }, student), ...cells);
    });
    const heads = tasks.map((task) => make("th", { scope: "col", title: task.title[currentLanguage()] }, task.name));
    element("marks").replaceChildren(make("tr", {}, make("th", { scope: "col" }, word("student")), ...heads), ...rows);
    this.choose(
      [...this.cells.keys()].find(({ student, task }) => student === this.chosen?.student && task === this.chosen.task),
    );
    this.showMarks();
  }

  private showMarks(): void {
    for (const [paper, button] of this.cells) {
      if (button.className || (button.textContent && this.marker.isWaiting(paper))) continue;
      const verdict = this.marker.verdictOn(paper);
      button.className = verdict?.status ?? "";
      const isUnread = !paper.file && paper.others.length > 0;
      button.textContent =
        (isUnread ? word("statusOf_unopened") : statusOf(verdict)) + (paper.others.length > 0 ? " *" : "");
      button.title = noteOnOthers(paper);
      if (paper === this.chosen) this.choose(paper);
    }
    const handedIn = [...this.cells.keys()].filter(({ file }) => file);
    const waiting = handedIn.filter(this.marker.isWaiting).length;
    element("marked").textContent = word("marked", handedIn.length - waiting, handedIn.length);
    element("share", HTMLProgressElement).value = 1 - waiting / (handedIn.length || 1);
    element("pause").textContent = this.marker.isMarking ? say("stop") : word("goOn");
    element("pause").hidden = waiting === 0;
    element("save-csv", HTMLButtonElement).disabled = waiting > 0;
  }

  private choose(paper?: Paper): void {
    this.chosen = paper;
    for (const [other, button] of this.cells) button.ariaCurrent = String(other === paper);
    if (!paper) return element("paper").replaceChildren(make("p", {}, word("chooseMark")));

    const { student, task, file } = paper;
    const verdict = this.marker.verdictOn(paper);
    const listing = listingOf(task.files[0] ?? "", file?.text ?? "");
    listing.children[(verdict?.place?.line ?? 0) - 1]?.classList.add("current");
    const goTo = ({ line }: Place): void => listing.children[line - 1]?.scrollIntoView({ block: "center" });
    const notes = [file?.name, statusOf(verdict), paper.isUntouched && phrase("untouched"), noteOnOthers(paper)];
    element("paper").replaceChildren(
      make("h2", {}, `${student} · ${task.title[currentLanguage()]}`),
      make("p", { className: "notes" }, notes.filter(Boolean).join(" · ")),
      make("div", { className: "report" }, ...(verdict ? reportOf(verdict, goTo) : [])),
      ...(file?.text ? [make("div", { className: "file", tabIndex: 0 }, listing)] : []),
    );
    element("paper").scrollTop = 0;
  }
}
