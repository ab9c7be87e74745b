import { strToU8 } from "fflate";
import { isBackup, openBackup, saveBackup } from "../common/backup";
import {
  checked,
  designOfFiles,
  designTypes,
  isMediaName,
  isPresetName,
  isReplay,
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
import { textOf } from "../game/pack";
import type { GameScreen } from "../game/screen";
import { showPictures } from "./pictures";

const starterPath = "resources/starter.yaml";

export interface ShelfListener {
  /** Another draft is the current one. */
  opened(design: Design): void;
  /** The current one has changed, and not through the editor. */
  changed(design: Design): void;
}

/** Which draft is open, and the controls that open, save, rename and delete one. */
export class Shelf {
  current: Design;

  constructor(
    private readonly screen: GameScreen,
    private readonly drafts: Drafts,
    private readonly listener: ShelfListener,
  ) {
    this.current = this.drafts.lastOpened ?? this.drafts.add(this.builtIn("data/examples/formation.yaml"));
    this.drafts.onChangeElsewhere = (design): void => {
      if (design?.name === this.current.name) listener.changed((this.current = design));
      this.show();
    };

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
    element("rename-form").addEventListener("submit", () => reportingErrors(() => this.rename()));
    // The second half of a double click would delete the next draft too.
    element("delete").addEventListener("click", ({ detail }) => detail < 2 && this.delete());
    onClick("restore", () => this.restore());
    addEventListener("hashchange", () => reportingErrors(() => this.openLink()));
    onNewLanguage(() => this.show());
  }

  open(design: Design): void {
    this.current = design;
    this.drafts.noteOpened(design);
    this.show();
    this.listener.opened(design);
  }

  async openLink(): Promise<void> {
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

  private builtIn(path: string): Design {
    return { name: `my-${path.replace(/.*\//, "")}`, text: textOf(this.screen.pack, path), files: new Map() };
  }

  private offerBuiltIns(): void {
    const paths = Object.keys(this.screen.pack.files).filter((path) => path.startsWith("data/") && isPresetName(path));
    const choices = [starterPath, ...paths.sort()].map((path) =>
      make("button", { onclick: () => this.openNew(this.builtIn(path)) }, path.replace(/.*\/|\.yaml$/g, "")),
    );
    element("built-ins").replaceChildren(...choices);
    element("new-dialog", HTMLDialogElement).showModal();
  }

  private openNew(design: Design): void {
    // The editor has one kind of line end.
    this.open(this.drafts.add({ ...design, text: design.text.replace(/\r\n?/g, "\n") }));
    const { name } = this.current;
    void this.drafts.whenSaved().then((isKept) => tell(isKept ? say("newDraftOpened", name) : say("draftNotKept")));
  }

  /** Pictures and sounds that come with no preset are for the current one. */
  private async openFiles(chosen: File[]): Promise<void> {
    if (chosen[0] && (await isBackup(chosen[0])))
      return openBackup(chosen[0], this.drafts, this.screen).finally(() => this.show());
    if (chosen[0] && (await isReplay(chosen[0]))) throw new Error(say("isReplay", chosen[0].name));
    const files = await readFiles(chosen);
    if (files.size === 0 || [...files.keys()].some(isPresetName)) this.openNew(await designOfFiles(files));
    else this.addFiles(files);
  }

  private addFiles(files: Design["files"]): void {
    const stranger = [...files.keys()].find((name) => !isMediaName(name));
    if (stranger) throw new Error(say("notPicture", stranger));
    this.setFiles(new Map([...this.current.files, ...placed(files, this.current.text)]));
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
    element("rename-dialog", HTMLDialogElement).showModal();
  }

  private rename(): void {
    const name = `${element("rename-input", HTMLInputElement)
      .value.trim()
      .replace(/\.ya?ml$/i, "")}.yaml`;
    const renamed = checked({ ...this.current, name });
    this.drafts.remove(this.current);
    this.open(this.drafts.add(renamed));
  }

  private delete(): void {
    this.drafts.remove(this.current);
    this.drafts.discard(this.current);
    this.open(this.drafts.lastOpened ?? this.drafts.add(this.builtIn(starterPath)));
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
    element("restore").textContent = say("restore", discarded?.name ?? "");
    showPictures(this.current, (name) =>
      this.setFiles(new Map([...this.current.files].filter(([other]) => other !== name))),
    );
    this.showWhetherKept();
  }

  private showWhetherKept(): void {
    element("unkept").hidden = !this.drafts.hasUnkept;
  }
}
