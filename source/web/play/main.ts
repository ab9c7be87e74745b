// The page that plays: index.html, and hit-ufo.html.
import { isBackup, openBackup, saveBackup } from "../common/backup";
import { copyFrom } from "../common/clipboard";
import { designOfFiles, designTypes, isReplay, readFiles, type Design } from "../common/design";
import {
  confirmed,
  DetailedError,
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
import { Backstage, Refusal } from "../game/backstage";
import type { Run, Status } from "../game/bridge";
import { filesOf, siteFolder } from "../game/pack";
import { GameScreen } from "../game/screen";
import { keepForOffline } from "../offline/register";
import { askedPreset, askedRun, challengeLink } from "./address";

const mostReplayBytes = 96 << 20;

class PlayPage {
  private readonly backstage: Backstage;
  private drafts?: Promise<Drafts>;
  private opened?: { design: Design; file: string };
  private challengesOffered = 0;

  constructor(private readonly screen: GameScreen) {
    const { bridge, canvas } = screen;
    this.backstage = new Backstage(screen.pack);
    screen.onFrame = (status): void => {
      this.showTools(status);
      if (status.challengesOffered > this.challengesOffered) reportingErrors(() => this.challenge(status));
      this.challengesOffered = status.challengesOffered;
    };

    onClick("workshop", () => this.goToWorkshop());
    onClick("course", () => this.leaveFor(new URL(`course/index.html?lang=${screen.status.language}`, siteFolder)));
    onClick("back-up", async () => saveBackup(await (this.drafts ??= Drafts.open()), screen));
    onChosenFiles("open", designTypes, (files) => this.openFiles(files));
    onDroppedFiles((files) => this.openFiles(files));
    onClick("copy", () => this.copyLink());
    onClick("save-replay", () => this.saveReplay());
    onClick("inspector", () => bridge.ask("inspect", { isOpen: !screen.status.isInspecting }));
    onClick("fullscreen", () => bridge.ask("changeSettings", { isFullscreen: !screen.status.isFullscreen }));
    onClick("language", () => screen.switchLanguage());
    addEventListener("hashchange", () => reportingErrors(() => this.openLink(askedRun())));

    // The keys go back to the game, unless the keyboard is what brought the focus here.
    element("tools").addEventListener("click", (event) => event.detail > 0 && canvas.focus());
    element("tools").addEventListener("focusin", () => screen.status.isPlaying && screen.pause());
    element("workshop").hidden = element("course").hidden = document.getElementById("game-archive") !== null;
    canvas.focus();
  }

  async openLink(run: Run): Promise<void> {
    if (hasDesign(location.hash)) await this.play(await designOfFragment(location.hash), run);
  }

  async playBuiltIn(name: string, run: Run): Promise<void> {
    const id = name.toLowerCase();
    if (!(`data/${id}.yaml` in this.screen.pack.files)) {
      await this.screen.fetchExamples();
      if (!(`data/examples/${id}.yaml` in (await filesOf("design")))) throw new Error(say("noSuchGame", name));
    }
    this.screen.bridge.ask("play", { file: id, ...run });
  }

  private async play(design: Design, run: Run = {}): Promise<void> {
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
    this.screen.bridge.ask("play", { file: this.opened.file, ...run });
  }

  private async openFiles(files: File[]): Promise<void> {
    const [first] = files;
    if (files.length === 1 && first?.size === 0) throw new Error(say("emptyFile", first.name));
    if (first && (await isBackup(first))) return openBackup(first, await (this.drafts ??= Drafts.open()), this.screen);
    if (!first || !(await isReplay(first))) return this.play(await designOfFiles(await readFiles(files)));

    if (first.size > mostReplayBytes) throw new Error(say("replayTooLarge", mostReplayBytes >> 20));
    const file = `/replays/${first.name}`;
    const bytes = new Uint8Array(await first.arrayBuffer());
    const verdict = await this.backstage.verify(file, bytes).catch((cause: Error) => {
      if (!(cause instanceof Refusal)) throw cause;
      throw new DetailedError(
        say("replayDamaged", first.name),
        (cause.message.split("\n")[0] ?? "").replace(file, first.name),
      );
    });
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

  /** The name of the built-in game that is being played. */
  private playedName(): string | undefined {
    return /\bdata\/(?:examples\/)?([\w-]+)\.yaml$/.exec(this.playedDesign() ? "" : this.screen.status.file)?.[1];
  }

  private async challenge(status: Status): Promise<void> {
    const design = this.playedDesign();
    const game = design ? await fragmentOf(design) : (this.playedName() ?? "");
    element("link", HTMLTextAreaElement).value = challengeLink(game, status);
    element("challenge", HTMLDialogElement).showModal();
    await this.copyLink();
  }

  private async copyLink(): Promise<void> {
    const isCopied = await copyFrom(element("link", HTMLTextAreaElement));
    element("link-note").textContent = say(isCopied ? "copied" : "copyByHand");
  }

  private async goToWorkshop(): Promise<void> {
    const address = new URL("workshop/index.html", siteFolder);
    if (askedLanguage) address.searchParams.set("lang", this.screen.status.language);
    const design = this.playedDesign();
    if (design) address.hash = await fragmentOf(design);
    else if (this.screen.status.file.includes("data/examples/"))
      address.searchParams.set("from", this.playedName() ?? "");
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
  const run = askedRun();
  // A seed alone holds for every game of this visit.
  const seed = run.beat === undefined ? run.seed : undefined;
  const screen = await GameScreen.open({ host: "page", language: askedLanguage, seed });
  const page = new PlayPage(screen);

  const preset = askedPreset();
  if (preset) reportingErrors(() => page.playBuiltIn(preset, run));
  reportingErrors(() => page.openLink(run));
  // The main game's art comes while the title shows. If this fails, starting that game tries again.
  filesOf("art-invasion").then((files) => screen.bridge.writeAll(files), console.info);
  if (!document.getElementById("game-archive")) keepForOffline("game");
}

main().catch(console.error);
