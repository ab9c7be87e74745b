// The panel beside a page, or on a phone below it. Its tabs are the debugger, the page's task and its experiment.
import { element, make, onClick } from "../common/dom";
import { taskNamed, type Task } from "../lab/tasks";
import { Bench } from "./bench";
import { bookmarkOf, mark } from "./bookmarks";
import { word } from "./words";

export type Tab = "debugger" | "stage" | "exercise" | "experiment";

/** They count only on a narrow screen. */
const sizes = ["folded", "half", "whole"];

export const taskOfPage = (id: string): Task | undefined =>
  taskNamed(id.replace("stage/", "S").replace(/^tour\/(\w\d)-.*/, "$1"));

export class Side {
  readonly bench: Bench;
  readonly tasks = new Map<Tab, Task | undefined>();
  private readonly panel = element("side");
  private id = "";

  constructor(showHint: () => void) {
    this.bench = new Bench(() => (this.resize("half"), showHint()));
    const resizeBy = (more: number): void => this.resize(sizes[sizes.indexOf(this.panel.dataset.size ?? "") + more]);
    onClick("larger", () => resizeBy(1));
    onClick("smaller", () => resizeBy(-1));
    this.resize("folded");
  }

  /** For the page of that id. */
  open(id: string, hasRecording: boolean): void {
    const task = taskOfPage(id);
    const experiment = taskNamed(`try-${task?.name ?? id}`);
    this.tasks.clear();
    if (hasRecording) this.tasks.set("debugger", undefined);
    if (experiment) this.tasks.set("experiment", experiment);
    if (task) this.tasks.set(task.use === "stage" ? "stage" : "exercise", task);
    if (id !== this.id) this.resize("folded");
    this.id = id;
    const tabs = [...this.tasks.keys()];
    const buttonOf = (tab: Tab): HTMLElement =>
      make("button", { id: `${tab}-tab`, role: "tab", onclick: () => this.reveal(tab) }, word(`${tab}Tab`));
    element("tabs").replaceChildren(...tabs.map(buttonOf));
    this.panel.hidden = tabs.length === 0;
    this.panel.dataset.tabs = String(tabs.length);
    this.show(tabs.find((tab) => tab === bookmarkOf(id).tab) ?? tabs[0]);
  }

  reveal(tab: Tab): void {
    if (this.panel.dataset.size === "folded") this.resize(tab === "debugger" && innerHeight > 500 ? "half" : "whole");
    mark(this.id, { tab });
    this.show(tab);
  }

  private show(tab?: Tab): void {
    for (const button of element("tabs").children) button.ariaSelected = String(button.id === `${tab}-tab`);
    element("debugger").hidden = tab !== "debugger";
    element("bench").hidden = !tab || tab === "debugger";
    this.bench.open(tab && this.tasks.get(tab));
  }

  private resize(size?: string): void {
    if (!size) return;
    this.panel.dataset.size = size;
    element("smaller").ariaDisabled = String(size === "folded");
    element("larger").ariaDisabled = String(size === "whole");
  }
}
