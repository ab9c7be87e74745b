// What there is for a key to name: colours, pictures, sounds, and the preset's own ids.
import { isMediaName, isPresetName, isSoundName, type Design } from "../common/design";
import type { Catalogue, Outline } from "../game/answers";
import type { GameScreen } from "../game/screen";
import { listenTo, pictureOf, swatchOf } from "./previews";
import type { Schema } from "./schema";
import type { Level } from "./spot";
import { Yaml } from "./yaml";

export interface Choice {
  name: string;
  isOwn?: boolean;
  look?: () => HTMLElement;
  listen?: () => void;
}

const isPictureName = (name: string): boolean => isMediaName(name) && !isSoundName(name);
const plain = (names: string[]): Choice[] => [...new Set(names)].map((name) => ({ name }));

function choiceOf(name: string, fileName: string, bytes: Uint8Array<ArrayBuffer>): Choice {
  if (isSoundName(fileName)) return { name, listen: () => listenTo(bytes) };
  return { name, look: isPresetName(fileName) ? undefined : (): HTMLElement => pictureOf(bytes) };
}

export class Choices {
  colours: Catalogue["colours"] = [];
  /** Of the draft's last good version, which has what the text inherits. */
  outline?: Outline;

  constructor(
    private readonly screen: GameScreen,
    private readonly schema: Schema,
    private readonly draft: () => Design,
  ) {}

  /** The noun is the schema's. */
  of(noun: string | undefined, path: Level[] = []): Choice[] {
    switch (noun) {
      case undefined:
        return [];
      case "colour":
        return this.colours
          .filter(([name]) => name !== "gray")
          .map(([name, hex]) => ({ name, look: () => swatchOf(hex) }));
      case "picture":
        return [...this.own(isPictureName), ...this.builtIn("data/pictures/")];
      case "icon":
        return this.builtIn("resources/art/icons/");
      case "backdrop":
        return [...this.own(isPictureName), this.farm, ...this.builtIn("data/scenes/"), ...this.of("colour")];
      case "sound":
        return [...this.own(isSoundName), ...this.builtIn("data/sounds/"), ...this.gameSounds, { name: "none" }];
      case "music":
        return [...this.own(isSoundName), ...this.builtIn("data/music/"), ...plain(["theme", "none"])];
      case "cue":
        return [...this.gameSounds, ...plain(this.yaml.keysAt(["sounds"]).filter((name) => !this.cues.includes(name)))];
      case "preset":
        return [...this.own(isPresetName), ...this.builtIn("data/", isPresetName)];
      case "sibling":
        return this.of(path[0]?.key?.replace(/s$/, "")).filter(({ name }) => name !== path[1]?.key);
      default:
        return plain([...this.yaml.keysAt([`${noun}s`]), ...(this.outline?.ids[noun] ?? [])]);
    }
  }

  private get yaml(): Yaml {
    return new Yaml(this.draft().text);
  }

  /** The game paints it in layers, and has no one picture of it. */
  private get farm(): Choice {
    const outline = this.screen.pack.files["resources/art/scenery/farm.svg"] as Uint8Array;
    return { name: "farm", look: () => Object.assign(pictureOf(outline), { className: "look farm" }) };
  }

  private get cues(): string[] {
    return this.schema
      .formsAt([{ key: "sounds", siblings: new Map() }])
      .flatMap((form) => Object.keys(form.properties ?? {}));
  }

  private get gameSounds(): Choice[] {
    return this.cues.map((name) => ({ name, listen: () => this.screen.bridge.ask("playSound", { name }) }));
  }

  private own(isWanted: (name: string) => boolean): Choice[] {
    return [...this.draft().files]
      .filter(([name]) => isWanted(name))
      .map(([name, bytes]) => ({ ...choiceOf(name, name, bytes), isOwn: true }));
  }

  private builtIn(folder: string, isWanted = isMediaName): Choice[] {
    return Object.entries(this.screen.pack.files)
      .filter(([path]) => path.startsWith(folder) && isWanted(path))
      .map(([path, bytes]) => choiceOf(path.replace(/.*\/|\.\w+$/g, ""), path, bytes))
      .sort((a, b) => a.name.localeCompare(b.name));
  }
}
