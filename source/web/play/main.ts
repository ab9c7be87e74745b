// The page that plays: index.html, and hit-ufo.html.
import { isBackup, openBackup, saveBackup } from "../common/backup";
import { designOfFiles, designTypes, isReplay, readFiles, type Design } from "../common/design";
import {
  confirmed,
  element,
  onChosenFiles,
  onClick,
  onDroppedFiles,
  reportingErrors,
  showMessage,
  tell,
} from "../common/dom";
import { download } from "../common/download";
import { Drafts } from "../common/drafts";
import { designOfFragment, fragmentOf, hasDesign } from "../common/link";
import { askedLanguage, guessLanguage, say } from "../common/words";
import { hasErrors } from "../game/answers";
import { Backstage } from "../game/backstage";
import type { Status } from "../game/bridge";
import { siteFolder } from "../game/pack";
import { GameScreen } from "../game/screen";
import { keepForOffline } from "../offline/register";

const mostReplayBytes = 96 << 20;

class PlayPage {
  private readonly backstage: Backstage;
  private drafts?: Promise<Drafts>;
  private opened?: { design: Design; file: string };

  constructor(private readonly screen: GameScreen) {
    const { bridge, canvas } = screen;
    this.backstage = new Backstage(screen.pack);
    screen.onFrame = (status): void => this.showTools(status);

    onClick("workshop", () => this.goToWorkshop());
    onClick("course", () => this.leaveFor(new URL(`course/index.html?lang=${screen.status.language}`, siteFolder)));
    onClick("back-up", async () => saveBackup(await (this.drafts ??= Drafts.open()), screen));
    onChosenFiles("open", designTypes, (files) => this.openFiles(files));
    onDroppedFiles((files) => this.openFiles(files));
    onClick("save-replay", () => this.saveReplay());
    onClick("inspector", () => bridge.ask("inspect", { isOpen: !screen.status.isInspecting }));
    onClick("fullscreen", () => bridge.ask("changeSettings", { isFullscreen: !screen.status.isFullscreen }));
    onClick("language", () => screen.switchLanguage());
    addEventListener("hashchange", () => reportingErrors(() => this.openLink()));

    // The keys go back to the game, unless the keyboard is what brought the focus here.
    element("tools").addEventListener("click", (event) => event.detail > 0 && canvas.focus());
    element("tools").addEventListener("focusin", () => screen.status.isPlaying && screen.pause());
    element("workshop").hidden = element("course").hidden = document.getElementById("game-archive") !== null;
    canvas.focus();
  }

  async openLink(): Promise<void> {
    if (hasDesign(location.hash)) await this.play(await designOfFragment(location.hash));
  }

  async playBuiltIn(name: string): Promise<void> {
    if (!(`data/${name}.yaml` in this.screen.pack.files)) await this.screen.fetchExamples();
    this.screen.bridge.ask("play", { file: name });
  }

  private async play(design: Design): Promise<void> {
    const { problems } = await this.backstage.check(design);
    if (hasErrors(problems)) {
      const lines = problems.map(({ line, cause, mend }) =>
        [line > 0 ? `${say("line", line)}: ${cause}` : cause, mend].join("\n").trim(),
      );
      return showMessage(say("cannotPlay", design.name), lines.join("\n\n"));
    }
    if (!(await this.mayEndRun())) return;
    // It may extend one. If it does and they cannot be fetched, the check has said so.
    await this.screen.fetchExamples().catch(() => undefined);
    this.opened = { design, file: this.screen.bridge.writeDesign(design) };
    this.screen.bridge.ask("play", { file: this.opened.file });
  }

  private async openFiles(files: File[]): Promise<void> {
    const [first] = files;
    if (first && (await isBackup(first))) return openBackup(first, await (this.drafts ??= Drafts.open()), this.screen);
    if (!first || !(await isReplay(first))) return this.play(await designOfFiles(await readFiles(files)));

    if (first.size > mostReplayBytes) throw new Error(say("replayTooLarge", mostReplayBytes >> 20));
    const file = `/replays/${first.name}`;
    const bytes = new Uint8Array(await first.arrayBuffer());
    const verdict = await this.backstage.verify(file, bytes);
    if (!(await this.mayEndRun())) return;
    this.screen.bridge.write(file, bytes);
    this.screen.bridge.ask("watch", { file, verdict });
    tell(verdict.divergedAtTick === null ? say("verified") : say("diverged", verdict.divergedAtTick));
  }

  private saveReplay(): void {
    const text = this.screen.bridge.ask("replayText");
    if (text) download("hit-ufo-replay.yaml", text);
    else tell(say("noReplay"));
  }

  private playedDesign(): Design | undefined {
    return this.opened?.file === this.screen.status.file ? this.opened.design : undefined;
  }

  private async goToWorkshop(): Promise<void> {
    const address = new URL("workshop/index.html", siteFolder);
    if (askedLanguage) address.searchParams.set("lang", this.screen.status.language);
    const design = this.playedDesign();
    if (design) address.hash = await fragmentOf(design);
    await this.leaveFor(address);
  }

  private async leaveFor(address: URL): Promise<void> {
    if (!(await this.mayEndRun())) return;
    await this.screen.keepRun();
    location.assign(address);
  }

  private async mayEndRun(): Promise<boolean> {
    if (!this.screen.status.isAtStake) return true;
    this.screen.pause();
    return confirmed(say("endRun"), say("endIt"), say("keepRun"));
  }

  private showTools(status: Status): void {
    const state = status.isInspecting
      ? "inspecting"
      : status.isMenu || status.isPaused
        ? "waiting"
        : status.isOver
          ? "over"
          : "playing";
    const tools = element("tools");
    if (tools.dataset.state !== state) tools.dataset.state = state;
    element("inspector").toggleAttribute("hidden", status.isMenu);
    element("back-up").toggleAttribute("hidden", !status.isMenu);
  }
}

async function main(): Promise<void> {
  guessLanguage();
  const query = new URLSearchParams(location.search);
  // People add it at the very end, after a link's fragment too.
  const seed = /[?&]seed=([^&#]*)/.exec(location.href)?.[1] ?? null;
  const isSeedGood = seed !== null && /^\d+$/.test(seed) && Number.isSafeInteger(Number(seed));
  const screen = await GameScreen.open({
    host: "page",
    language: askedLanguage,
    seed: isSeedGood ? Number(seed) : undefined,
  });
  const page = new PlayPage(screen);
  if (seed !== null && !isSeedGood) tell(say("badSeed"));

  const preset = query.get("preset");
  if (preset) reportingErrors(() => page.playBuiltIn(preset));
  reportingErrors(() => page.openLink());
  if (!document.getElementById("game-archive")) keepForOffline("game");
}

main().catch(console.error);
