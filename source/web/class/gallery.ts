import { element, make, onClick, reportingErrors } from "../common/dom";
import { download } from "../common/download";
import { csvOfRows } from "./csv";
import type { Entry } from "./entries";
import { Judge, type Review } from "./judge";
import { columns, rowOf, tileOf } from "./tile";
import { word } from "./words";

const mostGames = 500;

interface Exhibit {
  entry: Entry;
  review?: Review;
  tile: HTMLElement;
}

const isUnread = ({ review }: Exhibit): boolean => !review;
const awaitsBots = ({ review }: Exhibit): boolean => !!review?.isPlayable && !review.figures;

/** The class's games. All are read before the bots play any, one at a time and in a worker. */
export class Gallery {
  private exhibits: Exhibit[] = [];
  private judge?: Judge;
  private isWorking = false;

  constructor() {
    onClick("save-games", () =>
      download(
        "games.csv",
        csvOfRows([columns(), ...this.exhibits.map(({ entry, review }) => rowOf(entry.sender, review as Review))]),
      ),
    );
    onClick("hand-back", () => download("games.html", this.asPage()));
    onClick("clear-games", () => this.showAnew([]));
    onClick("retry-games", () => this.work());
  }

  get hasGames(): boolean {
    return this.exhibits.length > 0;
  }

  /** What comes later joins what is there. */
  add(entries: Entry[]): void {
    // Two students may send the same game.
    const keyOf = ({ key, sender }: Entry): string => `${sender} ${key}`;
    const keys = new Set(this.exhibits.map(({ entry }) => keyOf(entry)));
    const fresh = entries.filter((entry) => !keys.has(keyOf(entry)) && keys.add(keyOf(entry)));
    if (keys.size > mostGames) throw new Error(word("tooManyGames", keys.size, mostGames));
    for (const entry of fresh) this.exhibits.push({ entry, tile: element("tiles").appendChild(tileOf(entry.sender)) });
    reportingErrors(() => this.work());
  }

  /** In another language, the problems and the pictures are others too. */
  showAnew(entries = this.exhibits.map(({ entry }) => entry)): void {
    this.exhibits = [];
    element("tiles").replaceChildren();
    this.add(entries);
  }

  private async work(): Promise<void> {
    if (this.isWorking) return this.showProgress();
    this.isWorking = true;
    try {
      for (let next; (next = this.exhibits.find(isUnread) ?? this.exhibits.find(awaitsBots));) {
        this.showProgress();
        this.judge ??= await Judge.hire();
        if (next.review) await this.judge.letBotsPlay(next.entry, next.review);
        else next.review = await this.judge.read(next.entry);
        const old = next.tile;
        old.replaceWith((next.tile = tileOf(next.entry.sender, next.review)));
      }
    } finally {
      this.isWorking = false;
      this.showProgress();
    }
  }

  private showProgress(): void {
    const [all, unread, unplayed] = [
      this.exhibits.length,
      this.exhibits.filter(isUnread).length,
      this.exhibits.filter(awaitsBots).length,
    ];
    element("gallery").hidden = all === 0;
    element("games-share", HTMLProgressElement).value = 1 - (2 * unread + unplayed) / (2 * all || 1);
    element("games-done").textContent = word("gamesDone", all - unread - unplayed, all);
    element("retry-games").hidden = this.isWorking || unread + unplayed === 0;
    for (const id of ["save-games", "hand-back"]) element(id, HTMLButtonElement).disabled = unread + unplayed > 0;
  }

  /** One file with no script. Its links lead to this site. */
  private asPage(): string {
    const page = document.implementation.createHTMLDocument(word("classGames"));
    const tiles = element("tiles").cloneNode(true) as HTMLElement;
    for (const footer of tiles.querySelectorAll("footer:has([href*='#lent='])"))
      footer.replaceChildren(word("tooLargeForLink"));
    // A chat writes each one's account number or mail address after the name.
    const unlisted = (sender = ""): string => sender.replace(/\s*([(（]\d{5,}[)）]|<\S+@\S+>)/g, "");
    for (const line of tiles.querySelectorAll(".sender")) line.textContent = unlisted(line.textContent);
    for (const { dataset } of tiles.querySelectorAll<HTMLElement>("[data-sender]"))
      dataset.sender = unlisted(dataset.sender);
    page.documentElement.lang = document.documentElement.lang;
    page.head.prepend(...[...document.head.querySelectorAll("meta, style")].map((node) => node.cloneNode(true)));
    page.body.className = "handed-back";
    page.body.append(
      make("h1", {}, word("classGames")),
      make("p", { className: "notes" }, word("botsAreModels")),
      tiles,
    );
    // eslint-disable-next-line no-restricted-properties -- It is only read, and that escapes every text.
    return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
  }
}
