import type { Design } from "../common/design";
import { element } from "../common/dom";
import { currentLanguage } from "../common/words";
import { Bridge, type Pack, type Status } from "../game/bridge";
import { filesOf } from "../game/pack";
import { pictures } from "../game/pictures";

const letPageBreathe = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve));

/** Takes pictures with the game itself, on a canvas out of sight. It cannot be stopped, so it is for games that are known to be light. */
export class Photographer {
  private hasWholeFonts = false;

  private constructor(
    private readonly bridge: Bridge,
    private readonly canvas: HTMLCanvasElement,
  ) {}

  static async hire(pack: Pack): Promise<Photographer> {
    const [canvas, { title }] = [element("canvas", HTMLCanvasElement), document];
    // With the canvas taken for 2D, SDL draws in software, and the picture stays to be read.
    canvas.getContext("2d");
    const bridge = await Bridge.start(
      pack,
      (bytes, side) => pictures.decode(bytes, side),
      { secondsOf: () => -1 },
      canvas,
    );
    bridge.ask("open", { host: "workshop", language: currentLanguage(), seed: 1, isMuted: true });
    document.title = title;
    return new Photographer(bridge, canvas);
  }

  /** Returns its address. */
  async pictureOf(design: Design, tick: number): Promise<string> {
    this.bridge.ask("changeSettings", { language: currentLanguage() });
    this.bridge.ask("play", { file: this.bridge.writeDesign(design) });
    this.bridge.ask("seek", { tick });
    // The first painting asks for the pictures and the characters that it needs.
    const { hasMissedGlyph } = await this.paint();
    if (hasMissedGlyph && !this.hasWholeFonts) {
      this.hasWholeFonts = true;
      this.bridge.writeAll(await filesOf("font").catch(() => ({})));
      this.bridge.ask("reopenFonts");
    }
    await pictures.whenReady();
    await this.paint();
    return this.canvas.toDataURL("image/jpeg", 0.8);
  }

  private async paint(): Promise<Status> {
    await letPageBreathe();
    this.bridge.ask("repaint");
    return this.bridge.ask("frame", { seconds: 0 });
  }
}
