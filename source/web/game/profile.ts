import { keep, kept, keptNames, onKeptElsewhere } from "../common/storage";
import { tell } from "../common/dom";
import { say } from "../common/words";
import type { Bridge } from "./bridge";

/** Where SDL puts the player's files. */
const folder = "/libsdl/hit-ufo/";
const isProfile = (name: string): boolean => name.startsWith("profile");

/** Keeps the game's profile, and any damaged one that it has set aside, in the browser's storage. */
export class ProfileMirror {
  /** The game saves by writing a new file, so each save has a new number. */
  private readonly inodes = new Map<string, number>();
  private hasWarned = false;

  constructor(private readonly bridge: Bridge) {
    bridge.files.mkdirTree(folder);
    keptNames().forEach((name) => this.load(name));
    // The game merges each save with the file, so two tabs lose none of each other's scores.
    onKeptElsewhere((name) => this.load(name));
  }

  /** Once a frame. */
  saveChanges(): void {
    const files = this.bridge.files;
    for (const name of files.readdir(folder).filter(isProfile)) {
      if (!this.noteVersion(name)) continue;
      if (!keep(name, files.readFile(folder + name, { encoding: "utf8" })) && !this.hasWarned) {
        this.hasWarned = true;
        tell(say("scoresNotKept"));
      }
    }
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
