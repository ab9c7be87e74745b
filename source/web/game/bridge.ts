// The C++ game as the pages see it. source/web/bridge/Bridge.cpp is the other side.
import start, { type FileSystem, type Runtime } from "emscripten-glue";
import type { Design } from "../common/design";
import type { Language } from "../common/words";
import type { Balance, Catalogue, Check, Figures, Layout, Survey, Verdict } from "./answers";
import type { Decoded } from "./pictures";
import type { SoundPlayer } from "./sounds";

export interface Status {
  isMenu: boolean;
  isPlaying: boolean;
  isPaused: boolean;
  isOver: boolean;
  /** Whether leaving would end a run that the player has begun. */
  isAtStake: boolean;
  isInspecting: boolean;
  isFullscreen: boolean;
  language: Language;
  hasMissedGlyph: boolean;
  /** The built-in art that the preset names, and that has not been fetched. */
  unfetched: string[];
  /** Whether the menu would list them, if they had been fetched. */
  lacksExamples: boolean;
  seed: number;
  rank: number;
  isDaily: boolean;
  /** It goes up when the player asks for a link to this run. */
  challengesOffered: number;
  /** The disk that was last clicked, in fractions of the field, and the lines that it is running. */
  picked: { x: number; y: number; width: number; lines: number[] } | null;
  /** The preset that is being played, or "". */
  file: string;
  tick: number;
  endTick: number;
  score: number;
  round: number;
  rounds: number;
  runningLines: number[];
  holdingLines: number[];
}

/** How a preset is played. `beat` is a friend's score. */
export interface Run {
  seed?: number;
  rank?: number;
  isDaily?: boolean;
  beat?: number;
}

export interface Opening {
  host: "page" | "workshop";
  language?: Language;
  seed?: number;
  prefersCalm?: boolean;
  isMuted?: boolean;
}

/** Each request, with what it takes and what it answers. */
export interface Requests {
  speak: [{ language: Language }, null];
  check: [{ file: string }, Check];
  survey: [{ file: string; hasBot: boolean; ticks: number }, Survey];
  layout: [{ file: string; round: number; seed: number }, Layout];
  catalogue: [object, Catalogue];
  verify: [{ file: string }, Verdict];
  beginBalance: [{ file: string; bot: string; ticks?: number }, null];
  playBalanceGame: [object, null];
  balanceReport: [object, Balance];
  balanceFigures: [object, Figures];
  open: [Opening, null];
  frame: [{ seconds: number }, Status];
  play: [{ file: string; round?: number } & Run, null];
  reopen: [object, null];
  setFinger: [{ width: number }, null];
  showEdit: [{ file: string }, null];
  showMenu: [object, null];
  watch: [{ file: string; verdict: Verdict }, null];
  replayText: [object, string];
  pickDisk: [{ x: number; y: number }, number | null];
  pause: [{ isPaused: boolean }, null];
  seek: [{ tick: number }, null];
  inspect: [{ isOpen: boolean }, null];
  setBot: [{ bot?: string }, null];
  changeSettings: [{ isFullscreen?: boolean; language?: Language }, null];
  refreshMenu: [object, null];
  playSound: [{ name: string }, null];
  reopenFonts: [object, null];
  reopenRenderer: [object, null];
  repaint: [object, null];
  keepRunSoFar: [object, null];
  importProfile: [{ text: string }, null];
}

/** The compiled game, and the files that it reads, by path. */
export interface Pack {
  program: WebAssembly.Module;
  files: Record<string, Uint8Array<ArrayBuffer>>;
}

const designFolder = "/design/";

export class Bridge {
  readonly files: FileSystem;
  private readonly call: (request: string) => string;
  private designPaths: string[] = [];

  private constructor(private readonly runtime: Runtime) {
    this.files = runtime.FS;
    this.call = runtime.cwrap("AskGame", "string", ["string"]);
  }

  static async start(
    pack: Pack,
    decodePicture: (bytes: Uint8Array, side: number) => Decoded,
    sounds: SoundPlayer,
    canvas?: HTMLCanvasElement,
  ): Promise<Bridge> {
    const runtime = await new Promise<Runtime>((resolve, reject) => {
      start({
        canvas,
        decodePicture,
        sounds,
        stdin: () => null,
        printErr: (line) => console.info(line),
        instantiateWasm(imports, done) {
          WebAssembly.instantiate(pack.program, imports).then(done, reject);
          return {};
        },
      }).then(resolve, reject);
    });
    const bridge = new Bridge(runtime);
    bridge.writeAll(pack.files);
    return bridge;
  }

  get audio(): AudioContext | undefined {
    return this.runtime.SDL2?.audioContext;
  }

  /** Throws what the game has to say against the request. */
  ask<Verb extends keyof Requests>(verb: Verb, details: Requests[Verb][0] = {}): Requests[Verb][1] {
    const answer = JSON.parse(this.call(JSON.stringify({ do: verb, ...details }))) as
      { value: Requests[Verb][1] } | { error: string };
    if ("error" in answer) throw new Error(answer.error.replaceAll(designFolder, ""));
    return answer.value;
  }

  write(path: string, content: string | Uint8Array): void {
    this.files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.files.writeFile(path, content);
  }

  writeAll(files: Pack["files"]): void {
    for (const [path, bytes] of Object.entries(files)) this.write(`/${path}`, bytes);
  }

  /** Puts the design's files in place of the last one's, and returns the path of its preset. */
  writeDesign(design: Design): string {
    for (const path of this.designPaths.splice(0)) this.files.unlink(path);
    for (const [name, content] of new Map<string, string | Uint8Array>([...design.files, [design.name, design.text]])) {
      this.write(designFolder + name, content);
      this.designPaths.push(designFolder + name);
    }
    return designFolder + design.name;
  }
}
