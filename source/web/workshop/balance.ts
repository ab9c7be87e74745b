import type { Design } from "../common/design";
import { element, make, onClick } from "../common/dom";
import { say } from "../common/words";
import { Backstage } from "../game/backstage";
import type { Pack } from "../game/bridge";
import { addressOfPicture } from "../game/pictures";
import { word } from "./words";

/** Lets the bots play the draft, in a worker of their own, and shows their chart and tables. */
export class BalancePanel {
  private readonly backstage: Backstage;
  private measured?: Design;
  private runs = 0;

  constructor(
    pack: Pack,
    private readonly draft: () => Design,
  ) {
    this.backstage = new Backstage(pack);
    onClick("run-bots", () => this.run());
    onClick("stop-bots", () => this.backstage.stop(say("stopped")));
    onClick("balance-tab", () => this.measured || this.run());
  }

  /** For another draft, or another language. */
  forget(): void {
    this.measured = undefined;
    this.runs++;
    if (!element("stop-bots").hidden) this.backstage.stop("");
    element("balance-result").replaceChildren();
    this.showBusy(false);
    this.noteChange();
  }

  noteChange(): void {
    element("outdated").hidden =
      !this.measured || (this.measured.text === this.draft().text && this.measured.files === this.draft().files);
  }

  private async run(): Promise<void> {
    const games = Number(element("games", HTMLSelectElement).value);
    const progress = element("balance-progress", HTMLProgressElement);
    const result = element("balance-result");
    const run = ++this.runs;
    this.measured = this.draft();
    this.noteChange();
    result.replaceChildren();
    progress.value = 0;
    this.showBusy(true);
    try {
      const bot = element("balance-bot", HTMLSelectElement).value;
      const { chart, report } = await this.backstage.balance(
        this.measured,
        { bot, count: games },
        (played) => (progress.value = played / games),
      );
      if (run !== this.runs) return;
      const src = addressOfPicture(new TextEncoder().encode(chart));
      result.append(make("img", { src, alt: word("chart") }), make("pre", { tabIndex: 0 }, report));
    } catch (error) {
      if (run !== this.runs) return;
      result.append(make("pre", {}, (error as Error).message));
    }
    this.showBusy(false);
  }

  private showBusy(isBusy: boolean): void {
    const [shown, hidden] = isBusy ? ["stop-bots", "run-bots"] : ["run-bots", "stop-bots"];
    const hadFocus = document.activeElement === element(hidden);
    element(shown).hidden = false;
    element(hidden).hidden = true;
    element("balance-progress").hidden = !isBusy;
    if (hadFocus) element(shown).focus();
  }
}
