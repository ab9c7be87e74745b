// The workshop: a preset's text beside the game that it makes.
import { LimitError, type Design } from "../common/design";
import { confirmed, element, onClick, reportingErrors } from "../common/dom";
import { Drafts } from "../common/drafts";
import { askedLanguage, guessLanguage, onNewLanguage, say } from "../common/words";
import { Backstage, hasErrors } from "../game/backstage";
import type { Problem } from "../game/bridge";
import { textOf } from "../game/pack";
import { GameScreen } from "../game/screen";
import { keepForOffline } from "../offline/register";
import { BalancePanel } from "./balance";
import { Editor } from "./editor";
import { setUpTabs, showProblems } from "./panels";
import type { Schema } from "./schema";
import { share } from "./share";
import { Shelf, type ShelfListener } from "./shelf";
import { Transport } from "./transport";

/** Long enough to let a burst of keys pass. */
const settleMilliseconds = 50;

class Workshop implements ShelfListener {
  readonly shelf: Shelf;
  private readonly editor: Editor;
  private readonly checker: Backstage;
  private readonly balance: BalancePanel;
  private problems: Problem[] = [];
  /** The last good version of the current draft, as the game knows it. */
  private runningFile?: string;
  private timer?: ReturnType<typeof setTimeout>;
  private isChecking = false;

  constructor(
    private readonly screen: GameScreen,
    drafts: Drafts,
  ) {
    const schema = JSON.parse(textOf(screen.pack, "data/preset.schema.json")) as Schema;
    this.editor = new Editor(element("editor"), schema, () => this.edited());
    this.checker = new Backstage(screen.pack);
    this.shelf = new Shelf(screen, drafts, this);
    setUpTabs();
    this.balance = new BalancePanel(screen.pack, () => this.shelf.current);

    const transport = new Transport(screen);
    screen.onFrame = (status): void => {
      transport.show(status);
      this.editor.showRunning(
        status.file === this.runningFile ? status : { ...status, runningLines: [], holdingLines: [] },
      );
    };
    screen.canvas.addEventListener("pointerdown", (event) => this.revealDiskAt(event));
    onClick("restart", () => this.restart());
    for (const id of ["player", "round"])
      element(id).addEventListener("change", () => reportingErrors(() => this.restart()));
    onClick("share", () => this.share());
    onClick("language", () => screen.switchLanguage());
    onNewLanguage(() => this.showProblems());
    addEventListener("keydown", (event) => this.takeShortcut(event), { capture: true });
  }

  opened(design: Design): void {
    this.runningFile = undefined;
    element("round", HTMLInputElement).value = "1";
    this.screen.bridge.ask("showMenu");
    this.editor.load(design.text);
    this.check();
  }

  changed(design: Design): void {
    this.editor.replace(design.text);
    this.check();
  }

  private edited(): void {
    this.shelf.setText(this.editor.text);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.check(), settleMilliseconds);
  }

  private check(): void {
    this.balance.noteChange();
    if (!this.isChecking) reportingErrors(() => this.checkUntilSettled());
  }

  /** The draft may change again while the worker reads it. */
  private async checkUntilSettled(): Promise<void> {
    this.isChecking = true;
    let design: Design;
    do {
      design = this.shelf.current;
      this.problems = await this.checker.check(design);
    } while (design !== this.shelf.current);
    this.isChecking = false;

    if (!hasErrors(this.problems)) {
      this.runningFile = this.screen.bridge.writeDesign(design);
      this.screen.bridge.ask("showEdit", { file: this.runningFile });
      this.editor.noteTextRuns();
    }
    this.editor.showProblems(this.problems);
    this.showProblems();
  }

  private showProblems(): void {
    const whenBroken = this.runningFile ? "lastGood" : "notStarted";
    const verdict = hasErrors(this.problems) ? whenBroken : this.problems.length === 0 ? "allWell" : undefined;
    showProblems(this.problems, verdict, (problem) => this.editor.goTo(problem));
  }

  private restart(): void {
    this.screen.bridge.ask("setBot", { bot: element("player", HTMLSelectElement).value || undefined });
    const field = element("round", HTMLInputElement);
    const rounds = this.screen.status.file === this.runningFile ? this.screen.status.rounds : 1;
    const round = (field.valueAsNumber = Math.min(Math.max(Math.round(field.valueAsNumber) || 1, 1), rounds));
    if (this.runningFile) this.screen.bridge.ask("play", { file: this.runningFile, round });
  }

  private revealDiskAt(event: PointerEvent): void {
    if (this.screen.status.file !== this.runningFile) return;
    const line = this.screen.bridge.ask("lineOfDisk", { x: Math.round(event.offsetX), y: Math.round(event.offsetY) });
    if (line !== null) this.editor.revealGameLine(line);
  }

  private async share(): Promise<void> {
    const design = this.shelf.current;
    if (hasErrors(await this.checker.check(design))) throw new Error(say("mendFirst"));
    try {
      await share(design);
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      if (await confirmed(error.message, say("saveAsFile"), say("close"))) this.shelf.save();
    }
  }

  private takeShortcut(event: KeyboardEvent): void {
    const button = { s: "save", Enter: "restart" }[event.key];
    if (!button || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    element(button).click();
  }
}

async function main(): Promise<void> {
  guessLanguage();
  const drafts = await Drafts.open();
  const { shelf } = new Workshop(await GameScreen.open({ host: "workshop", language: askedLanguage }), drafts);
  shelf.open(shelf.current);
  reportingErrors(() => shelf.openLink());
  keepForOffline("all");
}

main().catch(console.error);
