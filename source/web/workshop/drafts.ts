import { designOfJson, jsonOf, type Design } from "../common/design";
import { keep, kept, keptNames, onKeptElsewhere } from "../common/storage";

const prefix = "draft/";
const discardPrefix = "discarded/";
const mostDiscarded = 20;

/** The designer's drafts, by name. Whatever is opened is added to them, and replaces none. */
export class Drafts {
  /** Hears of a draft that another tab has changed, or with none has removed. */
  onChangeElsewhere?: (design?: Design) => void;

  private readonly all = new Map<string, Design>();
  private readonly unkept = new Set<string>();
  private readonly discarded = new Map<string, Design>();
  private lastStamp = 0;
  private openName = "";

  constructor() {
    keptNames().forEach((key) => this.load(key));
    onKeptElsewhere((key) => {
      if (key.startsWith(prefix) && kept(key) === undefined && key !== prefix + this.openName)
        this.all.delete(key.slice(prefix.length));
      const design = this.load(key);
      if (key.startsWith(prefix)) this.onChangeElsewhere?.(design);
    });
    addEventListener("beforeunload", (event) => this.hasUnkept && event.preventDefault());
  }

  /** Whether there is work that the browser's storage has refused. */
  get hasUnkept(): boolean {
    return this.unkept.size > 0;
  }

  get names(): string[] {
    return [...this.all.keys()].sort((a, b) => a.localeCompare(b, undefined, { numeric: true }));
  }

  get lastOpened(): Design | undefined {
    return this.all.get(kept("last-draft") ?? "") ?? this.find(this.names[0] ?? "");
  }

  find(name: string): Design | undefined {
    return this.all.get(name);
  }

  noteOpened(design: Design): void {
    this.openName = design.name;
    keep("last-draft", design.name);
  }

  /** Under a name that no other has. If there is one just like it, that one is returned. */
  add(design: Design): Design {
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? design.name : design.name.replace(/(\.ya?ml)?$/i, `-${copy}$&`);
      const named = { ...design, name };
      const there = this.all.get(name);
      if (there ? jsonOf(there) !== jsonOf(named) : kept(prefix + name) !== undefined) continue;
      this.all.set(name, named);
      keep(prefix + name, jsonOf(named));
      return named;
    }
  }

  update(design: Design): void {
    this.all.set(design.name, design);
    if (keep(prefix + design.name, jsonOf(design))) this.unkept.delete(design.name);
    else this.unkept.add(design.name);
  }

  /** Takes it off the list. */
  remove(design: Design): void {
    this.all.delete(design.name);
    this.unkept.delete(design.name);
    keep(prefix + design.name);
  }

  noteSavedAsFile(design: Design): void {
    this.unkept.delete(design.name);
  }

  /** Keeps a draft that was deleted, overwritten or stripped of a file, so that it can be brought back. */
  discard(design: Design): void {
    this.lastStamp = Math.max(Date.now(), this.lastStamp + 1);
    const key = discardPrefix + this.lastStamp;
    this.discarded.set(key, design);
    keep(key, jsonOf(design));
    for (const old of this.discardedKeys.slice(0, -mostDiscarded)) this.forget(old);
  }

  get lastDiscarded(): Design | undefined {
    return this.discarded.get(this.discardedKeys.at(-1) ?? "");
  }

  takeDiscarded(): Design | undefined {
    const design = this.lastDiscarded;
    this.forget(this.discardedKeys.at(-1) ?? "");
    return design;
  }

  private get discardedKeys(): string[] {
    return [...this.discarded.keys()].sort();
  }

  private forget(key: string): void {
    this.discarded.delete(key);
    keep(key);
  }

  private load(key: string): Design | undefined {
    const design = key.startsWith(prefix) || key.startsWith(discardPrefix) ? read(key) : undefined;
    if (design && key.startsWith(prefix)) this.all.set(design.name, design);
    else if (design) this.discarded.set(key, design);
    return design;
  }
}

/** One that cannot be read, such as a newer site's, is left as it is. */
function read(key: string): Design | undefined {
  try {
    return designOfJson(kept(key) ?? "");
  } catch {
    return undefined;
  }
}
