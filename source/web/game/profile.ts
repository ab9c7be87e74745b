import { readAll, write } from "../common/database";
import { keep, kept, keptNames, onKeptElsewhere } from "../common/storage";
import { tell } from "../common/dom";
import { say } from "../common/words";
import type { Bridge } from "./bridge";

/** Where SDL puts the player's files. */
const folder = "/libsdl/hit-ufo/";
const lastGame = "last-game.yaml";
const isProfile = (name: string): boolean => name.startsWith("profile");

/** Keeps the game's profile, any damaged one that it has set aside, and the last replay in the browser's storage. */
export class ProfileMirror {
  /** The game saves by writing a new file, so each save has a new number. */
  private readonly inodes = new Map<string, number>();
  private lastWrite: Promise<unknown> = Promise.resolve();

  constructor(private readonly bridge: Bridge) {
    bridge.files.mkdirTree(folder);
    keptNames().forEach((name) => this.load(name));
    // The game merges each save with the file, so two tabs lose none of each other's scores.
    onKeptElsewhere((name) => this.load(name));
  }

  /** Empty if there is none yet. */
  get text(): string {
    const files = this.bridge.files;
    return files.readdir(folder).includes("profile.yaml") ? this.read("profile.yaml") : "";
  }

  async loadLastGame(): Promise<void> {
    const text = (await readAll(lastGame)).get(lastGame);
    if (typeof text !== "string") return;
    this.bridge.write(folder + lastGame, text);
    this.noteVersion(lastGame);
  }

  /** Once a frame. The profile is stored at once, and the replay when the promise is kept. */
  saveChanges(): Promise<unknown> {
    for (const name of this.bridge.files.readdir(folder)) {
      if (isProfile(name) && this.noteVersion(name)) this.noteWhetherKept(keep(name, this.read(name)));
      if (name === lastGame && this.noteVersion(name))
        this.lastWrite = write(new Map([[name, this.read(name)]])).then((isKept) => this.noteWhetherKept(isKept));
    }
    return this.lastWrite;
  }

  private read(name: string): string {
    return this.bridge.files.readFile(folder + name, { encoding: "utf8" });
  }

  private noteWhetherKept(isKept: boolean): void {
    if (!isKept) tell(say("scoresNotKept"));
  }

  private load(name: string): void {
    const text = isProfile(name) ? kept(name) : undefined;
    if (text === undefined) return;
    this.bridge.write(folder + name, text);
    this.noteVersion(name);
  }

  /** Returns whether it is new. */
  private noteVersion(name: string): boolean {
    const before = this.inodes.get(name);
    this.inodes.set(name, this.bridge.files.stat(folder + name).ino);
    return this.inodes.get(name) !== before;
  }
}
