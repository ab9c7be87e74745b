import { element, reportingErrors, showMessage, tell } from "../common/dom";
import { currentLanguage, say, setLanguage } from "../common/words";
import { Bridge, type Opening, type Pack, type Status } from "./bridge";
import { fetchArchive, fetchPack } from "./pack";
import { ProfileMirror } from "./profile";

const tickSeconds = 1 / 60;

/** The game on the page's canvas: it runs the frames, and does for the game what only a page can. */
export class GameScreen {
  status: Status;
  onFrame?: (status: Status) => void;

  private lastFrameTime = performance.now();
  private workSeconds = 0;
  private slowSeconds = 0;
  private hasAskedForFont = false;

  private constructor(
    readonly pack: Pack,
    readonly bridge: Bridge,
    readonly canvas: HTMLCanvasElement,
    private readonly profile: ProfileMirror,
  ) {
    // A page can go full screen only when it is asked to, whatever the profile says.
    bridge.ask("changeSettings", { isFullscreen: false });
    this.status = bridge.ask("frame", { seconds: 0 });
    setLanguage(this.status.language);
    this.listen();
    requestAnimationFrame((time) => this.runFrame(time));
  }

  /** Shows how far the loading has got, or why it failed. */
  static async open(opening: Opening): Promise<GameScreen> {
    const canvas = element("canvas", HTMLCanvasElement);
    try {
      const pack = await fetchPack((share) => (element("progress", HTMLProgressElement).value = share));
      useFontsOf(pack);
      // With the canvas taken for 2D, SDL falls back on its software renderer.
      if (!hasGpu()) canvas.getContext("2d");
      const bridge = await Bridge.start(pack, canvas);
      const profile = new ProfileMirror(bridge);
      bridge.ask("open", opening);
      const screen = new GameScreen(pack, bridge, canvas, profile);
      element("loading").hidden = true;
      return screen;
    } catch (error) {
      showFailure(error as Error);
      throw error;
    }
  }

  pause(): void {
    if (!this.status.isMenu) this.bridge.ask("pause", { isPaused: true });
  }

  switchLanguage(): void {
    this.bridge.ask("changeSettings", { language: currentLanguage() === "en" ? "zh" : "en" });
  }

  private runFrame(time: number): void {
    // After a slow frame the game slows down. To catch up would make the next one slower still.
    const seconds = this.workSeconds > 3 * tickSeconds ? tickSeconds : Math.max(time - this.lastFrameTime, 0) / 1000;
    this.lastFrameTime = time;
    const start = performance.now();
    const before = this.status;
    try {
      this.status = this.bridge.ask("frame", { seconds });
    } catch (error) {
      return showFailure(error as Error);
    }
    requestAnimationFrame((next) => this.runFrame(next));
    this.workSeconds = (performance.now() - start) / 1000;
    this.pauseIfCrawling();
    this.profile.saveChanges();
    this.follow(before, this.status);
    this.onFrame?.(this.status);
  }

  private pauseIfCrawling(): void {
    this.slowSeconds = this.status.isPlaying && this.workSeconds > 0.25 ? this.slowSeconds + this.workSeconds : 0;
    if (this.slowSeconds < 2) return;
    this.pause();
    showMessage(say("tooSlowTitle"), say("tooSlow"));
  }

  private follow(before: Status, now: Status): void {
    if (now.language !== before.language) setLanguage(now.language);
    if (now.isFullscreen !== before.isFullscreen) void this.setFullscreen(now.isFullscreen);
    if (now.hasMissedGlyph && !this.hasAskedForFont) {
      this.hasAskedForFont = true;
      reportingErrors(() => this.fetchWholeFont());
    }
  }

  private async setFullscreen(isWanted: boolean): Promise<void> {
    if (isWanted === Boolean(document.fullscreenElement)) return;
    try {
      await (isWanted ? element("stage").requestFullscreen() : document.exitFullscreen());
    } catch {
      this.bridge.ask("changeSettings", { isFullscreen: false });
      tell(say("noFullscreen"));
    }
  }

  private async fetchWholeFont(): Promise<void> {
    for (const [path, bytes] of Object.entries(await fetchArchive("font"))) this.bridge.write(`/${path}`, bytes);
    this.bridge.ask("reopenFont");
  }

  private listen(): void {
    const canvas = this.canvas;
    // SDL hears only of the window's size, and swallows the press that would give the focus.
    new ResizeObserver(() => dispatchEvent(new UIEvent("resize"))).observe(canvas);
    canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextlost", () => {
      this.pause();
      showFailure(new Error(say("lostPicture")));
    });
    element("stage").addEventListener("keydown", (event) => this.keepBrowserKeys(event), { capture: true });

    document.addEventListener("visibilitychange", () => document.hidden && this.pause());
    document.addEventListener("fullscreenchange", () =>
      this.bridge.ask("changeSettings", { isFullscreen: Boolean(document.fullscreenElement) }),
    );
    // To leave a game keeps its score.
    addEventListener("pagehide", () => {
      this.bridge.ask("showMenu");
      this.profile.saveChanges();
    });
  }

  /** SDL would take them all. Tab leaves the game, though the inspector has it unless with Shift. */
  private keepBrowserKeys(event: KeyboardEvent): void {
    const leaves = event.key === "Tab" && (event.shiftKey || !this.status.isInspecting);
    const isBrowsers = event.ctrlKey || event.metaKey || /^F([2-9]|1\d)$/.test(event.key);
    if (event.target === this.canvas && (leaves || isBrowsers)) event.stopPropagation();
  }
}

/** WebGL that is imitated on the CPU is slower than SDL's own drawing. */
function hasGpu(): boolean {
  const gl = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
  const names = gl?.getExtension("WEBGL_debug_renderer_info");
  const device = names ? String(gl?.getParameter(names.UNMASKED_RENDERER_WEBGL)) : "";
  return gl !== null && !/SwiftShader|llvmpipe|Basic Render/.test(device);
}

function useFontsOf(pack: Pack): void {
  for (const [path, bytes] of Object.entries(pack.files)) {
    if (path.startsWith("fonts/Inter"))
      document.fonts.add(new FontFace("Hit UFO", bytes, { weight: path.includes("Bold") ? "700" : "400" }));
  }
}

function showFailure(error: Error): void {
  element("loading").hidden = false;
  element("progress").hidden = true;
  element("loading-text").hidden = true;
  element("failure").hidden = false;
  element("failure-text").textContent = error.message;
}
