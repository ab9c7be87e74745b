// The teacher's page: a gallery of the class's games, and the marks for its C++.
import { element, onClick, reportingErrors } from "../common/dom";
import { setUpLanguage } from "../course/language";
import type { HandedIn } from "../lab/handed";
import { phrase } from "../lab/verdict";
import { keepForOffline } from "../offline/register";
import { onHandedIn } from "./dropped";
import { entriesInFiles, entriesInLog } from "./entries";
import { Gallery } from "./gallery";
import { Marking } from "./marking";
import { markedTasks, readClass } from "./papers";
import { word } from "./words";

class ClassPage {
  private readonly marking = new Marking();
  private readonly gallery = new Gallery();

  constructor() {
    setUpLanguage(() => {
      this.marking.showClass();
      this.gallery.showAnew();
    });
    onHandedIn((files) => this.takeFiles(files));
    const field = element("log", HTMLTextAreaElement);
    onClick("read-log", () => {
      this.takeLog(field.value);
      field.value = "";
    });
    // Anywhere on the page. A log can be megabytes, which a text field is slow to lay out.
    addEventListener("paste", (event) => {
      event.preventDefault();
      const log = event.clipboardData?.getData("text") ?? "";
      reportingErrors(() => this.takeLog(log));
    });
  }

  private takeLog(log: string): void {
    const entries = entriesInLog(log);
    if (entries.length === 0) throw new Error(word("noLinksThere"));
    this.gallery.add(entries);
  }

  /** Answers in C++ come first: a student's copy of the project is full of presets. */
  private async takeFiles(files: HandedIn[]): Promise<void> {
    const handed = await readClass(files);
    if (await this.marking.add(handed)) return;
    const entries = await entriesInFiles(files);
    if (entries.some(({ isUnread }) => !isUnread)) return this.gallery.add(entries);
    if (this.marking.hasClass && handed.students.size > 0) return this.marking.join(handed);
    if (this.gallery.hasGames && entries.length > 0) return this.gallery.add(entries);
    const unread = [...handed.students.values()].flat().map(({ name }) => phrase("unopened", name));
    const why =
      handed.students.size === 0
        ? word("noStudents")
        : word("noPapers", markedTasks.map(({ files }) => files[0]).join(", "));
    throw new Error([...unread.slice(0, 5), word("noGames"), why].join("\n"));
  }
}

reportingErrors(() => new ClassPage());
keepForOffline("all");
