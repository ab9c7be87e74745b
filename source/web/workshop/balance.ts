import type { Design } from "../common/design";
import { element, make, onClick } from "../common/dom";
import { say } from "../common/words";
import { Backstage } from "../game/backstage";
import type { Pack } from "../game/bridge";
import { addressOfPicture } from "../game/pictures";

/** Lets the bots play the draft, in a worker of their own, and shows their chart and tables. */
export class BalancePanel {
  private readonly backstage: Backstage;
  private measured?: Design;

  constructor(
    pack: Pack,
    private readonly draft: () => Design,
  ) {
    this.backstage = new Backstage(pack);
    onClick("run-bots", () => this.run());
    onClick("stop-bots", () => this.backstage.stop(say("stopped")));
    onClick("balance-tab", () => this.measured || this.run());
  }

  noteChange(): void {
    element("outdated").hidden = !this.measured || this.measured === this.draft();
  }

  private async run(): Promise<void> {
    const games = Number(element("games", HTMLSelectElement).value);
    const progress = element("balance-progress", HTMLProgressElement);
    const result = element("balance-result");
    this.measured = this.draft();
    this.noteChange();
    result.replaceChildren();
    progress.value = 0;
    this.showBusy(true);
    try {
      const bot = element("balance-bot", HTMLSelectElement).value;
      const { chart, report } = await this.backstage.balance(
        this.measured,
        bot,
        games,
        (played) => (progress.value = played / games),
      );
      const src = addressOfPicture(new TextEncoder().encode(chart));
      result.append(make("img", { src, alt: say("chart") }), make("pre", { tabIndex: 0 }, report));
    } catch (error) {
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
