// The course's page.
import { element, make, reportingErrors } from "../common/dom";
import { currentLanguage, say } from "../common/words";
import { taskNamed } from "../lab/tasks";
import { labWord } from "../lab/words";
import { keepForOffline } from "../offline/register";
import { addressIn, amendAddress, isReturn, type Address } from "./address";
import { answers } from "./answers";
import { enliven } from "./article";
import { bookmarkOf, mark } from "./bookmarks";
import { searchPage, sourcePage } from "./browsing";
import type { Page } from "./contents";
import { setUpHanding } from "./handing";
import { setUpLanguage } from "./language";
import { contents, loadPage, showBuilt } from "./library";
import { Side, taskOfPage } from "./side";
import { loadSources, sources } from "./sources";
import { Stepper } from "./stepper";
import { word } from "./words";

const home = "stages/README";

class CoursePage {
  private readonly stepper = new Stepper();
  private readonly side = new Side(() => this.showHint());
  private readonly reader = element("reader");
  private readonly article = element("text");
  private readonly menu = element("lessons", HTMLSelectElement);
  private shown = { id: "", title: "" };
  private visits = 0;

  constructor() {
    setUpLanguage(() => this.show());
    setUpHanding();
    // There is no hashchange between two addresses that differ in their language too.
    addEventListener("popstate", () => reportingErrors(() => this.show()));
    addEventListener("pagehide", () => this.markScroll());
    this.menu.addEventListener("change", () => (location.hash = this.menu.value));
    this.article.addEventListener("click", (event) => this.openOwnFile(event));
    this.article.addEventListener("toggle", () => this.markHints(), { capture: true });
    answers.onChange(() => this.showMenu());
  }

  async show(): Promise<void> {
    const address = addressIn(location.hash);
    const visit = ++this.visits;
    let fill: () => void;
    try {
      const fetched = await this.fetch(address.id);
      fill = (): void => this.fill(address, ...fetched);
    } catch (error) {
      fill = (): void => this.showFailure(address.id, error as Error);
    }
    if (visit !== this.visits) return;
    this.markScroll();
    fill();
    document.title = `${this.shown.title} · ${word("courseTitle")}`;
    this.showMenu();
  }

  /** A source file and the search have no Page. */
  private async fetch(asked: string): Promise<[id: string, page?: Page]> {
    await loadSources();
    if (asked === "search" || sources.has(asked)) return [asked];
    const id = Object.hasOwn(contents.pages, asked) ? asked : home;
    return [id, await loadPage(contents.pages[id]?.[currentLanguage()] ?? "")];
  }

  private fill(address: Address, id: string, page?: Page): void {
    const isNewPage = id !== this.shown.id;
    this.shown = { id, title: page?.title ?? (id === "search" ? word("sourceCode") : id) };
    this.side.open(id, page?.recording !== undefined);
    if (page) enliven(showBuilt(this.article, page.html), this.folderOf(id), this.side);
    else if (id !== "search") this.article.replaceChildren(...sourcePage(id));
    else
      this.article.replaceChildren(
        ...searchPage(address.more.get("for") ?? "", (query) => amendAddress({ for: query })),
      );
    this.article.className = page ? "" : "wide";
    if (address.id && address.id !== id)
      this.article.prepend(make("p", { role: "alert" }, word("noSuchPage", address.id)));

    const { hints = 0, scroll = 0, stop } = bookmarkOf(id);
    for (const hint of this.hints.slice(0, hints)) hint.open = true;
    const target = [...this.article.querySelectorAll<HTMLElement>("[data-name]")].find(
      ({ dataset }) => dataset.name === address.heading,
    );
    target?.classList.add("current");
    if (isReturn() || !target) this.reader.scrollTop = isReturn() ? scroll : 0;
    else target.scrollIntoView({ block: page ? "start" : "center" });
    if (address.more.has("stop") && page?.recording && !isReturn()) this.side.reveal("debugger");
    amendAddress();
    if (page?.recording) this.stepper.open(id, page.recording, address.more.get("stop") ?? stop ?? "");
    // The link that had the focus has gone.
    if (id === "search") element("search").focus({ preventScroll: true });
    else if (isNewPage && document.activeElement === document.body) this.reader.focus({ preventScroll: true });
  }

  private showFailure(id: string, error: Error): void {
    this.shown = {
      id: "",
      title: contents.menu.find((entry) => entry.id === id)?.title[currentLanguage()] ?? say("failed"),
    };
    this.side.open("", false);
    // After a new release, only a reload learns the new files' names.
    const retry = (): unknown =>
      answers.areAllKept() && error.message.includes("HTTP 404") ? location.reload() : this.show();
    this.article.replaceChildren(
      make("h1", {}, say("failed")),
      make("p", { role: "alert" }, error.message),
      make("button", { id: "retry", className: "primary", onclick: retry }, labWord("tryAgain")),
    );
  }

  /** Whose classes the page speaks of. */
  private folderOf(id: string): string {
    return (id === home ? taskNamed("S8") : this.side.tasks.get("stage"))?.folder ?? "";
  }

  private showMenu(): void {
    const options = contents.menu.map(({ id, title }) => {
      const task = taskOfPage(id);
      return new Option(`${task ? answers.signOf(task) : ""} ${title[currentLanguage()]}`.trim(), id);
    });
    const { id, title } = this.shown;
    if (!contents.menu.some((entry) => entry.id === id)) options.push(new Option(title, id));
    this.menu.replaceChildren(...options);
    this.menu.value = id;
  }

  /** A link to a file that the student edits here leads to their own copy. */
  private openOwnFile(event: MouseEvent): void {
    const link = (event.target as Element).closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const { id, heading } = addressIn(link.hash);
    for (const [tab, task] of this.side.tasks) {
      const file = task?.files.find((name) => id === `${task.folder}/${name}`);
      if (!file) continue;
      event.preventDefault();
      this.side.reveal(tab);
      this.side.bench.goTo({ file, line: Number(heading || 1) }, event.detail === 0);
    }
  }

  private get hints(): HTMLDetailsElement[] {
    return [...this.article.querySelectorAll("details")];
  }

  private showHint(): void {
    const hint = this.hints.find(({ open }) => !open) ?? this.hints.at(-1);
    if (!hint) return;
    hint.open = true;
    hint.scrollIntoView({ block: "center" });
  }

  private markHints(): void {
    mark(this.shown.id, { hints: [...this.hints, undefined].findIndex((hint) => !hint?.open) });
  }

  private markScroll(): void {
    if (this.shown.id) mark(this.shown.id, { scroll: this.reader.scrollTop });
  }
}

reportingErrors(async () => {
  await new CoursePage().show();
  keepForOffline("all");
});
