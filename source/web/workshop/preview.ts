import type { Design } from "../common/design";
import { element, onClick, reportingErrors } from "../common/dom";
import { onNewLanguage } from "../common/words";
import { Backstage } from "../game/backstage";
import type { Status } from "../game/bridge";
import type { GameScreen } from "../game/screen";
import type { Editor } from "./editor";
import { Field } from "./field";
import { Transport } from "./transport";

/** Keeps the game on the last good version of the draft, and shows in the text and on the field what it is doing. */
export class Preview {
  readonly field: Field;
  /** Hears when the game goes to the menu or to another preset, or comes back. */
  onShown?: () => void;
  isShown = false;
  private readonly backstage: Backstage;
  private running?: { design: Design; file: string; rounds: number };
  /** What the handles are of. */
  private laidOut?: { design: Design; round: number; seed: number };
  private isLayingOut = false;

  constructor(
    private readonly screen: GameScreen,
    private readonly editor: Editor,
  ) {
    this.field = new Field(editor);
    this.backstage = new Backstage(screen.pack);
    const transport = new Transport(screen);
    screen.onFrame = (status): void => {
      transport.show(status);
      this.follow(status);
    };
    screen.canvas.addEventListener("pointerdown", (event) => this.pickDiskAt(event));
    onClick("restart", () => this.restart());
    for (const id of ["player", "round"])
      element(id).addEventListener("change", () => reportingErrors(() => this.restart()));
    onNewLanguage(() => (this.laidOut = undefined));
  }

  get hasGoodVersion(): boolean {
    return this.running !== undefined;
  }

  get round(): number {
    return this.isShown ? this.screen.status.round : 1;
  }

  /** For another draft. */
  clear(): void {
    this.running = undefined;
    element("round", HTMLInputElement).value = "1";
    this.screen.bridge.ask("showMenu");
    this.field.showLayout({ handles: [], paths: [] }, "");
  }

  /** It must have no errors. */
  show(design: Design, rounds: number): void {
    const wasShown = this.screen.status.file === this.running?.file;
    if (wasShown && design === this.running?.design) return;
    this.running = { design, file: this.screen.bridge.writeDesign(design), rounds };
    if (wasShown) this.screen.bridge.ask("showEdit", { file: this.running.file });
    else this.restart();
    this.editor.noteTextRuns();
  }

  restart(round = element("round", HTMLInputElement).valueAsNumber): void {
    if (!this.running) return;
    round = element("round", HTMLInputElement).valueAsNumber = Math.min(
      Math.max(Math.round(round) || 1, 1),
      this.running.rounds,
    );
    this.screen.bridge.ask("setBot", { bot: element("player", HTMLSelectElement).value || undefined });
    this.screen.bridge.ask("play", { file: this.running.file, round });
  }

  private follow(status: Status): void {
    const isShown = status.file === this.running?.file;
    if (isShown !== this.isShown) {
      this.isShown = isShown;
      this.onShown?.();
    }
    const own = isShown ? status : { ...status, runningLines: [], holdingLines: [], picked: null };
    const isEditable = isShown && status.isPaused && !status.isInspecting && !status.isOver;
    this.editor.showRunning(own);
    this.field.showStatus(own, isEditable && this.laidOut?.round === status.round);
    if (isEditable && this.running && !this.isLayingOut) void this.layOut(this.running.design, status);
  }

  private async layOut(design: Design, { round, seed }: Status): Promise<void> {
    if (this.laidOut?.design === design && this.laidOut.round === round && this.laidOut.seed === seed) return;
    this.isLayingOut = true;
    // A game that is too heavy to follow keeps the handles that it had.
    const layout = await this.backstage.layout(design, round, seed).catch(() => undefined);
    [this.laidOut, this.isLayingOut] = [{ design, round, seed }, false];
    if (layout) this.field.showLayout(layout, design.text);
  }

  private pickDiskAt(event: PointerEvent): void {
    if (!this.isShown) return;
    const line = this.screen.bridge.ask("pickDisk", { x: Math.round(event.offsetX), y: Math.round(event.offsetY) });
    if (line !== null) this.editor.revealGameLine(line);
  }
}
