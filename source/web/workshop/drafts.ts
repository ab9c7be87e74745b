import { designOfJson, jsonOf, type Design } from "../common/design";
import { keep, kept, keptNames, onKeptElsewhere } from "../common/storage";

const prefix = "draft/";

/** The designer's drafts, by name. Whatever is opened is added to them, and replaces none. */
export class Drafts {
  /** Hears of a draft that another tab has changed. */
  onChangeElsewhere?: (design: Design) => void;

  private readonly all = new Map<string, Design>();
  private readonly unkept = new Set<string>();

  constructor() {
    keptNames().forEach((key) => this.load(key));
    onKeptElsewhere((key) => {
      const design = this.load(key);
      if (design) this.onChangeElsewhere?.(design);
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

  /** The last draft that was deleted, or stripped of a file. It outlasts a reload. */
  get discarded(): Design | undefined {
    return this.lastDiscarded ?? read("discarded");
  }

  set discarded(design: Design | undefined) {
    this.lastDiscarded = design;
    keep("discarded", design && jsonOf(design));
  }

  private lastDiscarded?: Design;

  private load(key: string): Design | undefined {
    const design = key.startsWith(prefix) ? read(key) : undefined;
    if (design) this.all.set(design.name, design);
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
