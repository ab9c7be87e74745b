import { askToLast, readAll, write } from "./database";
import { designOfJson, isSameDesign, type Design } from "./design";
import { keep, kept, keptNames } from "./storage";

const prefix = "draft/";
const discardPrefix = "discarded/";
/** A draft's files stand under a name of their own, so that a keystroke does not store them again. */
const filesPrefix = "files/";
const mostDiscarded = 20;

/** The designer's drafts, by name. Whatever is opened is added to them, and replaces none. */
export class Drafts {
  /** Hears when another tab has changed or removed one. */
  onChangeElsewhere?: () => void;
  /** Hears when a save has ended, well or badly. */
  onSaved?: () => void;
  /** The drafts and what was discarded, by key: as they are, and as the storage has them. */
  private readonly held = new Map<string, Design>();
  private readonly stored = new Map<string, Design>();
  private readonly otherTabs = new BroadcastChannel("hit-ufo/drafts");
  private saving: Promise<void> = Promise.resolve();
  private readonly refused = new Set<string>();
  private lastStamp = 0;

  static async open(): Promise<Drafts> {
    const drafts = new Drafts();
    await drafts.load(prefix);
    await drafts.load(discardPrefix);
    drafts.otherTabs.onmessage = ({ data }: MessageEvent<string>): void => void drafts.follow(data);
    addEventListener("beforeunload", (event) => drafts.unsavedKeys.some(isDraft) && event.preventDefault());
    await drafts.takeOverSmallStorage();
    return drafts;
  }

  /** Whether there is work that the browser's storage has refused. */
  get hasUnkept(): boolean {
    return this.unsavedKeys.some((key) => isDraft(key) && this.refused.has(key));
  }

  get all(): Design[] {
    return this.names.flatMap((name) => this.find(name) ?? []);
  }

  get names(): string[] {
    const names = [...this.held.keys()].filter(isDraft).map((key) => key.slice(prefix.length));
    return names.sort((a, b) => a.localeCompare(b, undefined, { numeric: true }));
  }

  get lastOpened(): Design | undefined {
    return this.find(kept("last-draft") ?? "") ?? this.find(this.names[0] ?? "");
  }

  find(name: string): Design | undefined {
    return this.held.get(prefix + name);
  }

  noteOpened(design: Design): void {
    keep("last-draft", design.name);
  }

  /** Under a name that no other has. If there is one just like it, that one is returned. */
  add(design: Design): Design {
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? design.name : design.name.replace(/(\.ya?ml)?$/i, `-${copy}$&`);
      const named = { ...design, name };
      const there = this.find(name);
      if (there && !isSameDesign(there, named)) continue;
      if (!there) this.set(prefix + name, named);
      return there ?? named;
    }
  }

  update(design: Design): void {
    this.set(prefix + design.name, design);
    askToLast();
  }

  /** Takes it off the list. */
  remove(design: Design): void {
    this.set(prefix + design.name);
  }

  /** Keeps a draft that was deleted, overwritten or stripped of a file, so that it can be brought back. */
  discard(design: Design): void {
    this.lastStamp = Math.max(Date.now(), this.lastStamp + 1);
    this.set(discardPrefix + this.lastStamp, design);
    for (const old of this.discardedKeys.slice(0, -mostDiscarded)) this.set(old);
  }

  get lastDiscarded(): Design | undefined {
    return this.held.get(this.discardedKeys.at(-1) ?? "");
  }

  takeDiscarded(): Design | undefined {
    const design = this.lastDiscarded;
    this.set(this.discardedKeys.at(-1) ?? "");
    return design;
  }

  /** Waits for the saves so far, and says whether every draft is stored. */
  async whenSaved(): Promise<boolean> {
    await this.saving;
    return !this.hasUnkept;
  }

  private get discardedKeys(): string[] {
    return [...this.held.keys()].filter((key) => !isDraft(key)).sort();
  }

  private get unsavedKeys(): string[] {
    const keys = new Set([...this.held.keys(), ...this.stored.keys()]);
    return [...keys].filter((key) => this.held.get(key) !== this.stored.get(key));
  }

  private set(key: string, design?: Design): void {
    if (design) this.held.set(key, design);
    else this.held.delete(key);
    this.saving = this.saving.then(() => this.save());
  }

  /** Live work outranks discarded work, which gives up its room, the oldest first. */
  private async save(): Promise<void> {
    await this.store(this.unsavedKeys);
    while (!(await this.store(this.unsavedKeys.filter(isDraft)))) {
      const oldest = this.discardedKeys.find((key) => this.stored.has(key));
      if (oldest === undefined) break;
      this.held.delete(oldest);
      if (!(await this.store([oldest]))) break;
    }
    // One that does not fit must not keep the others out.
    for (const key of this.unsavedKeys.filter(isDraft)) await this.store([key]);
    this.onSaved?.();
  }

  private async store(keys: string[]): Promise<boolean> {
    if (keys.length === 0) return true;
    const designs = keys.map((key) => [key, this.held.get(key)] as const);
    const changes = new Map<string, unknown>();
    for (const [key, design] of designs) {
      changes.set(key, design && { name: design.name, text: design.text });
      if (design?.files !== this.stored.get(key)?.files) changes.set(filesPrefix + key, design?.files);
    }
    const isKept = await write(changes);
    for (const [key, design] of designs) {
      this.refused[isKept ? "delete" : "add"](key);
      if (!isKept) continue;
      if (design) this.stored.set(key, design);
      else this.stored.delete(key);
      this.otherTabs.postMessage(key);
    }
    return isKept;
  }

  private async load(start: string): Promise<string[]> {
    const [texts, files] = await Promise.all([readAll(start), readAll(filesPrefix + start)]);
    for (const [key, value] of texts) {
      if (this.held.get(key) !== this.stored.get(key)) continue; // What was typed here meanwhile stands.
      const design = { ...(value as Design), files: (files.get(filesPrefix + key) ?? new Map()) as Design["files"] };
      this.held.set(key, design);
      this.stored.set(key, design);
    }
    return [...texts.keys()];
  }

  private async follow(key: string): Promise<void> {
    if (!(await this.load(key)).includes(key)) {
      // What was typed here meanwhile stands.
      if (this.held.get(key) === this.stored.get(key)) this.held.delete(key);
      this.stored.delete(key);
    }
    this.onChangeElsewhere?.();
  }

  /** Release 2.0 kept each as JSON there. One that cannot be read is left as it is. */
  private async takeOverSmallStorage(): Promise<void> {
    const taken = keptNames().filter((key) => {
      try {
        if (isDraft(key)) this.add(designOfJson(kept(key) ?? ""));
        else if (key.startsWith(discardPrefix)) this.set(key, designOfJson(kept(key) ?? ""));
        return isDraft(key) || key.startsWith(discardPrefix);
      } catch {
        return false;
      }
    });
    if (await this.whenSaved()) taken.forEach((key) => keep(key));
  }
}

function isDraft(key: string): boolean {
  return key.startsWith(prefix);
}
