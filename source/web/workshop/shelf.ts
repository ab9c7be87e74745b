import { strToU8 } from "fflate";
import { isBackup, openBackup, saveBackup } from "../common/backup";
import {
  checked,
  designOfFiles,
  designTypes,
  isPresetName,
  isReplay,
  isSafeName,
  mediaTypes,
  placed,
  readFiles,
  type Design,
} from "../common/design";
import { element, make, onChosenFiles, onClick, onDroppedFiles, reportingErrors, tell } from "../common/dom";
import { download, zipOf } from "../common/download";
import type { Drafts } from "../common/drafts";
import { designOfFragment, hasDesign } from "../common/link";
import { onNewLanguage, say } from "../common/words";
import type { Catalogue } from "../game/answers";
import type { Backstage } from "../game/backstage";
import type { GameScreen } from "../game/screen";
import { refuseUnusable, showPictures } from "./pictures";
import { word } from "./words";

export interface ShelfListener {
  /** Another draft is the current one. */
  opened(design: Design): void;
  /** The current one has changed, and not through the editor. */
  changed(design: Design): void;
  renamed(oldName: string, design: Design): void;
  /** A draft has been made from the template of that id. */
  made(template: string, design: Design): void;
}

/** Which draft is open, and the controls that open, save, rename and delete one. */
export class Shelf {
  current: Design = { name: "", text: "", files: new Map() };
  private templates: Catalogue["templates"] = [];

  constructor(
    private readonly screen: GameScreen,
    private readonly drafts: Drafts,
    private readonly checker: Backstage,
    private readonly listener: ShelfListener,
  ) {
    this.drafts.onChangeElsewhere = (): void => this.followOtherTab();

    this.drafts.onSaved = (): void => this.showWhetherKept();
    onClick("back-up", () => saveBackup(drafts, screen));
    const list = element("drafts", HTMLSelectElement);
    list.addEventListener("change", () => this.open(this.drafts.find(list.value) ?? this.current));
    onClick("new", () => this.offerBuiltIns());
    onChosenFiles("open", designTypes, (files) => this.openFiles(files));
    onChosenFiles("add-pictures", mediaTypes, async (files) => this.addFiles(await readFiles(files)));
    onDroppedFiles((files) => this.openFiles(files));
    onClick("save", () => this.save());
    onClick("rename", () => this.askForName());
    element("rename-form").addEventListener("submit", (event) => this.rename(event));
    // The second half of a double click would delete the next draft too.
    element("delete").addEventListener("click", ({ detail }) => detail < 2 && this.delete());
    onClick("restore", () => this.restore());
    addEventListener("hashchange", () => reportingErrors(() => this.openLink()));
    onNewLanguage(() => this.show());
  }

  /** In the page's language. A draft that is still just as its template was follows them. */
  setTemplates(templates: Catalogue["templates"]): void {
    const untouched = this.templates.findIndex(({ text }) => text === this.current.text);
    this.templates = templates;
    const { text } = templates[untouched] ?? this.current;
    if (text !== this.current.text) this.listener.changed({ ...this.current, text });
  }

  /** The one that was open last, or else the first steps. */
  openLast(): void {
    this.open(this.drafts.lastOpened ?? this.fromTemplate("first-steps"));
  }

  /** Or if there is none of that name, a new one from the template. */
  openNamed(name: string | undefined, template: string): void {
    this.open(this.drafts.find(name ?? "") ?? this.fromTemplate(template));
  }

  open(design: Design): void {
    this.current = design;
    this.drafts.noteOpened(design);
    this.show();
    this.listener.opened(design);
  }

  /** A design in the address's fragment, or the template that its `from` names. */
  async openLink(): Promise<void> {
    const address = new URL(location.href);
    const template = this.templates.find(({ id }) => id === address.searchParams.get("from"));
    if (template) {
      address.searchParams.delete("from");
      history.replaceState(null, "", address);
      this.openNamed(`my-${template.id}.yaml`, template.id);
    }
    const fragment = location.hash;
    if (!hasDesign(fragment)) return;
    // Or a reload would open the link again, in place of what has been made of it.
    history.replaceState(null, "", location.pathname + location.search);
    this.openNew(await designOfFragment(fragment));
  }

  setText(text: string): void {
    if (text === this.current.text) return;
    // The editor's undo does not outlast a reload.
    const before = this.current;
    const isOverwritten = before.text.length > 100 && text.length < before.text.length / 2;
    this.current = { ...before, text };
    this.drafts.update(this.current);
    if (isOverwritten) {
      this.drafts.discard(before);
      this.show();
    }
  }

  save(): void {
    const { name, text, files } = this.current;
    if (files.size === 0) download(name, text);
    else
      download(
        name.replace(/(\.ya?ml)?$/i, ".zip"),
        zipOf({ [name]: strToU8(text), ...Object.fromEntries(files) }),
        text,
      );
  }

  private fromTemplate(id: string): Design {
    const text = this.templates.find((template) => template.id === id)?.text ?? "";
    const design = this.drafts.add({ name: `my-${id}.yaml`, text, files: new Map() });
    this.listener.made(id, design);
    return design;
  }

  private offerBuiltIns(): void {
    const choices = this.templates.map(({ id, name, description }) =>
      make(
        "button",
        { onclick: () => this.openNew(this.fromTemplate(id)) },
        make("b", {}, name),
        make("code", {}, id),
        make("small", {}, description),
      ),
    );
    element("built-ins").replaceChildren(...choices);
    element("new-dialog", HTMLDialogElement).showModal();
  }

  private followOtherTab(): void {
    const design = this.drafts.find(this.current.name);
    if (!design) {
      tell(word("goneElsewhere", this.current.name));
      return this.openLast();
    }
    if (design !== this.current) this.listener.changed((this.current = design));
    this.show();
  }

  private openNew(design: Design): void {
    // The editor has one kind of line end.
    this.open(this.drafts.add({ ...design, text: design.text.replace(/\r\n?/g, "\n") }));
    const { name } = this.current;
    void this.drafts.whenSaved().then((isKept) => tell(isKept ? word("newDraftOpened", name) : say("draftNotKept")));
  }

  /** Pictures and sounds that come with no preset are for the current one. */
  private async openFiles(chosen: File[]): Promise<void> {
    if (chosen[0] && (await isBackup(chosen[0])))
      return openBackup(chosen[0], this.drafts, this.screen).finally(() => this.show());
    if (chosen[0] && (await isReplay(chosen[0]))) throw new Error(word("isReplay", chosen[0].name));
    const files = await readFiles(chosen);
    if (files.size === 0 || [...files.keys()].some(isPresetName)) this.openNew(await designOfFiles(files));
    else await this.addFiles(files);
  }

  private async addFiles(chosen: Design["files"]): Promise<void> {
    const files = placed(chosen, this.current.text);
    await refuseUnusable(files, this.current.files, this.checker);
    this.setFiles(new Map([...this.current.files, ...files]));
    element("pictures-tab").click();
  }

  private setFiles(files: Design["files"]): void {
    const before = this.current;
    this.current = checked({ ...before, files });
    if ([...before.files].some(([name, bytes]) => files.get(name) !== bytes)) this.drafts.discard(before);
    this.drafts.update(this.current);
    this.show();
    this.listener.changed(this.current);
  }

  private askForName(): void {
    element("rename-input", HTMLInputElement).value = this.current.name.replace(/\.ya?ml$/i, "");
    element("rename-fault").textContent = "";
    element("rename-dialog", HTMLDialogElement).showModal();
  }

  private rename(event: Event): void {
    const before = this.current;
    const stem = element("rename-input", HTMLInputElement)
      .value.trim()
      .replace(/\s*\.ya?ml$/i, "");
    const name = `${stem}.yaml`;
    const others = [...this.drafts.names.filter((other) => other !== before.name), ...before.files.keys()];
    const isTaken = others.some((other) => other.toLowerCase() === name.toLowerCase());
    const fault = !stem
      ? "blankName"
      : stem.includes("/") || !isSafeName(stem)
        ? "badLetters"
        : isTaken
          ? "takenName"
          : undefined;
    if (fault) {
      element("rename-fault").textContent = word(fault, name);
      return event.preventDefault();
    }
    if (name === before.name) return;
    this.current = this.drafts.add({ ...before, name });
    this.drafts.noteOpened(this.current);
    this.drafts.remove(before);
    this.show();
    this.listener.renamed(before.name, this.current);
  }

  private delete(): void {
    this.drafts.remove(this.current);
    this.drafts.discard(this.current);
    this.openLast();
  }

  private restore(): void {
    const design = this.drafts.takeDiscarded();
    if (design) this.openNew(design);
  }

  private show(): void {
    const options = this.drafts.names.map((name) => new Option(name, name, false, name === this.current.name));
    element("drafts").replaceChildren(...options);
    const discarded = this.drafts.lastDiscarded;
    element("restore").hidden = !discarded;
    element("restore").textContent = word("restore", discarded?.name ?? "");
    showPictures(this.current, (name) =>
      this.setFiles(new Map([...this.current.files].filter(([other]) => other !== name))),
    );
    this.showWhetherKept();
  }

  private showWhetherKept(): void {
    element("unkept").hidden = !this.drafts.hasUnkept;
  }
}
