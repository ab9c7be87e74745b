import { element, reportingErrors, showMessage, tell } from "../common/dom";
import { currentLanguage, say, setLanguage, type Language } from "../common/words";
import { Bridge, type Opening, type Pack, type Status } from "./bridge";
import { artFiles, fetchPack, filesOf } from "./pack";
import { pictures } from "./pictures";
import { ProfileMirror } from "./profile";
import { Sounds } from "./sounds";

const tickSeconds = 1 / 60;

/** The game on the page's canvas: it runs the frames, and does for the game what only a page can. */
export class GameScreen {
  status: Status;
  onFrame?: (status: Status) => void;

  private lastFrameTime = performance.now();
  private workSeconds = 0;
  private slowSeconds = 0;
  private hasAskedForFont = false;
  private hasLostPicture = false;
  private isFetchingArt = false;
  private hasAskedForExamples = false;
  private repaintsDue = 0;

  private constructor(
    readonly pack: Pack,
    readonly bridge: Bridge,
    readonly canvas: HTMLCanvasElement,
    readonly profile: ProfileMirror,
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
      if (opening.host === "workshop")
        Object.assign(pack.files, ...(await Promise.all([artFiles(), filesOf("design"), filesOf("schemas")])));
      const sounds = new Sounds();
      const bridge = await Bridge.start(pack, (bytes, side) => pictures.decode(bytes, side), sounds, canvas);
      const profile = new ProfileMirror(bridge);
      await profile.loadLastGame();
      bridge.ask("open", { ...opening, prefersCalm: matchMedia("(prefers-reduced-motion: reduce)").matches });
      sounds.context = bridge.audio;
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

  /** Stores the score and the replay so far. The run can go on. */
  keepRun(): Promise<unknown> {
    this.bridge.ask("keepRunSoFar");
    return this.profile.saveChanges();
  }

  /** With them comes the Chinese of the reader's messages. */
  async fetchExamples(): Promise<void> {
    this.hasAskedForExamples = true;
    this.bridge.writeAll(await filesOf("design"));
    this.bridge.ask("speak", { language: this.status.language });
    if (this.status.lacksExamples) this.bridge.ask("refreshMenu");
  }

  switchLanguage(): void {
    this.bridge.ask("changeSettings", { language: currentLanguage() === "en" ? "zh" : "en" });
  }

  private runFrame(time: number): void {
    if (this.hasLostPicture || this.isFetchingArt) return void requestAnimationFrame((next) => this.runFrame(next));
    if (this.repaintsDue-- > 0) this.bridge.ask("repaint");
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
    void this.profile.saveChanges();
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
    if (now.language !== before.language) takeUp(now.language);
    if (now.isFullscreen !== before.isFullscreen) void this.setFullscreen(now.isFullscreen);
    if (now.unfetched.length > 0) reportingErrors(() => this.playWithArt(now));
    if (now.lacksExamples && !this.hasAskedForExamples) reportingErrors(() => this.fetchExamples());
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

  /** In the first download, the art of Invasion and of the examples is empty files. */
  private async playWithArt({ unfetched }: Status): Promise<void> {
    this.isFetchingArt = true;
    element("loading").hidden = false;
    element("progress").removeAttribute("value");
    try {
      this.bridge.writeAll(await artFiles(unfetched));
      this.bridge.ask("reopen");
    } catch (error) {
      this.bridge.ask("showMenu");
      throw error;
    } finally {
      this.isFetchingArt = false;
      element("loading").hidden = true;
    }
  }

  private async fetchWholeFont(): Promise<void> {
    this.bridge.writeAll(await filesOf("font"));
    this.bridge.ask("reopenFonts");
  }

  private listen(): void {
    const canvas = this.canvas;
    // SDL hears only of the window's size, and swallows the press that would give the focus.
    new ResizeObserver(() => {
      dispatchEvent(new UIEvent("resize"));
      this.bridge.ask("setFinger", { width: fingerWidthOn(canvas) });
    }).observe(canvas);
    canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    // Any resize clears the canvas, and SDL's own picture takes its new size a frame late.
    const repaint = (): number => (this.repaintsDue = 3);
    addEventListener("resize", repaint);
    canvas.addEventListener("contextrestored", repaint);
    pictures.onReady = repaint;
    canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // Or the browser never gives it back.
      this.hasLostPicture = true;
      this.pause();
      void this.keepRun();
    });
    canvas.addEventListener("webglcontextrestored", () =>
      reportingErrors(() => {
        this.bridge.ask("reopenRenderer");
        this.hasLostPicture = false;
        repaint();
      }),
    );
    // A browser lets sound begin when a finger lifts, and not when it lands.
    for (const gesture of ["touchend", "pointerup", "keydown"])
      addEventListener(gesture, () => void this.bridge.audio?.resume(), { capture: true });
    element("stage").addEventListener("keydown", (event) => this.keepBrowserKeys(event), { capture: true });

    document.addEventListener("visibilitychange", () => {
      void (document.hidden ? this.bridge.audio?.suspend() : this.bridge.audio?.resume());
      if (!document.hidden) return void repaint();
      // A phone may kill a hidden tab, and say nothing more.
      this.pause();
      void this.keepRun();
    });
    document.addEventListener("fullscreenchange", () =>
      this.bridge.ask("changeSettings", { isFullscreen: Boolean(document.fullscreenElement) }),
    );
    addEventListener("pagehide", () => void this.keepRun());
  }

  /** SDL would take them all. Tab leaves the game, though the inspector has it unless with Shift. */
  private keepBrowserKeys(event: KeyboardEvent): void {
    const leaves = event.key === "Tab" && (event.shiftKey || !this.status.isInspecting);
    const isBrowsers = event.ctrlKey || event.metaKey || /^F([2-9]|1\d)$/.test(event.key);
    if (event.target === this.canvas && (leaves || isBrowsers)) event.stopPropagation();
  }
}

/** In the game's units, of which its picture is 1280 wide. */
function fingerWidthOn({ clientWidth, clientHeight }: HTMLElement): number {
  const pictureWidth = Math.max(Math.min(clientWidth, (clientHeight * 16) / 9), 320);
  return matchMedia("(pointer: coarse)").matches ? (44 * 1280) / pictureWidth : 0;
}

/** The address follows, or a reload would undo the choice. */
function takeUp(language: Language): void {
  setLanguage(language);
  const address = new URL(location.href);
  if (!address.searchParams.has("lang")) return;
  address.searchParams.set("lang", language);
  history.replaceState(history.state, "", address);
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
