// The course's page. The fragment names a page, as in #tour/04-actions, or a source file.
import { element, make, onClick, reportingErrors } from "../common/dom";
import { keep, kept } from "../common/storage";
import { askedLanguage, currentLanguage, guessLanguage, say, setLanguage } from "../common/words";
import type { Page } from "./contents";
import { contents, listingOf, load, loadSource, showBuilt } from "./library";
import { Stepper } from "./stepper";

const home = "stages/README";

class CoursePage {
  private readonly stepper = new Stepper();
  private readonly article = element("text");
  private readonly panel = element("debugger");
  private readonly menu = element("lessons", HTMLSelectElement);
  private readonly isNarrow = matchMedia("(max-width: 1000px)");
  private shownId = "";
  private visits = 0;

  constructor() {
    addEventListener("hashchange", () => reportingErrors(() => this.show()));
    this.menu.addEventListener("change", () => (location.hash = this.menu.value));
    this.isNarrow.addEventListener("change", () => this.placeDebugger());
    onClick("language", () => this.switchLanguage());
  }

  async show(): Promise<void> {
    const [asked, heading] = (new URLSearchParams(`at=${location.hash.slice(1)}`).get("at") ?? "").split(":");
    const isSource = Object.hasOwn(contents.sources, asked ?? "");
    const id = asked && (isSource || Object.hasOwn(contents.pages, asked)) ? asked : home;
    const visit = ++this.visits;
    const lines = isSource ? await loadSource(id) : [];
    const page: Page = isSource ? { title: id, html: "" } : await load(contents.pages[id]?.[currentLanguage()] ?? "");
    if (visit !== this.visits) return;

    element("reader").after(this.panel);
    showBuilt(this.article, page.html);
    if (isSource) this.article.append(make("h1", {}, id), make("div", { className: "file" }, listingOf(lines)));
    if (asked && asked !== id) this.article.prepend(make("p", { role: "alert" }, say("noSuchPage", asked)));
    document.title = `${page.title} · ${say("courseTitle")}`;
    this.showMenu(id, page.title);
    this.panel.hidden = !page.recording;
    this.placeDebugger();
    if (page.recording) this.stepper.open(page.recording, id === this.shownId);

    const target = [...this.article.querySelectorAll<HTMLElement>("[data-name]")].find(
      ({ dataset }) => dataset.name === heading,
    );
    if (target) target.scrollIntoView();
    else if (id !== this.shownId) element("reader").scrollTop = 0;
    this.shownId = id;
  }

  private showMenu(id: string, title: string): void {
    const options = contents.menu.map((entry) => new Option(entry.title[currentLanguage()], entry.id));
    if (!contents.menu.some((entry) => entry.id === id)) options.push(new Option(title, id));
    this.menu.replaceChildren(...options);
    this.menu.value = id;
  }

  /** Beside the text, or on a phone inside it. */
  private placeDebugger(): void {
    const question = this.isNarrow.matches && this.article.querySelector("blockquote");
    if (question) question.before(this.panel);
    else element("reader").after(this.panel);
  }

  private switchLanguage(): Promise<void> {
    setLanguage(currentLanguage() === "en" ? "zh" : "en");
    keep("course-language", currentLanguage());
    const address = new URL(location.href);
    address.searchParams.set("lang", currentLanguage());
    history.replaceState(null, "", address);
    return this.show();
  }
}

guessLanguage();
const chosen = kept("course-language");
if (!askedLanguage && (chosen === "en" || chosen === "zh")) setLanguage(chosen);
reportingErrors(() => new CoursePage().show());
