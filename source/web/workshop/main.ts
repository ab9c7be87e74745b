// The workshop: a preset's text beside the game that it makes.
import { ChangeSet, Text } from "@codemirror/state";
import { LimitError, type Design } from "../common/design";
import { confirmed, element, onClick, reportingErrors, tell } from "../common/dom";
import { Drafts } from "../common/drafts";
import { askedLanguage, currentLanguage, guessLanguage, onNewLanguage, say } from "../common/words";
import { hasErrors, type Check } from "../game/answers";
import { Backstage } from "../game/backstage";
import { GameScreen } from "../game/screen";
import { keepForOffline } from "../offline/register";
import { waysToAddEnemy, waysToAddRound, waysToAddRule, type Scene, type Way } from "./additions";
import { BalancePanel } from "./balance";
import { Choices } from "./choices";
import { Editor } from "./editor";
import { setUpTabs, showProblems } from "./panels";
import { Preview } from "./preview";
import { Schema } from "./schema";
import { share } from "./share";
import { Shelf, type ShelfListener } from "./shelf";
import { FirstSteps } from "./steps";
import { word } from "./words";
import { Yaml } from "./yaml";

/** Long enough to let a burst of keys pass. */
const settleMilliseconds = 50;

class Workshop implements ShelfListener {
  readonly shelf: Shelf;
  private readonly checker: Backstage;
  private readonly choices: Choices;
  private readonly editor: Editor;
  private readonly preview: Preview;
  private readonly balance: BalancePanel;
  private readonly steps: FirstSteps;
  private lastCheck: Check = { problems: [] };
  private checking?: Promise<void>;
  private isSettling = false;

  constructor(screen: GameScreen, drafts: Drafts) {
    const schema = new Schema(screen.pack);
    this.checker = new Backstage(screen.pack);
    this.shelf = new Shelf(screen, drafts, this.checker, this);
    this.choices = new Choices(screen, schema, () => this.shelf.current);
    this.editor = new Editor(element("editor"), schema, this.choices, () => this.edited());
    this.preview = new Preview(screen, this.editor);
    this.preview.onShown = (): void => {
      this.showProblems();
      // Another tab may hide that.
      if (!this.preview.isShown && this.preview.hasGoodVersion && element("problems-tab").ariaSelected !== "true")
        tell(word("notShown"));
    };
    this.steps = new FirstSteps(screen.pack, this.editor, () => this.add(waysToAddEnemy));
    setUpTabs();
    this.balance = new BalancePanel(screen.pack, () => this.shelf.current);

    onClick("add-enemy", async () => (await this.add(waysToAddEnemy)) && this.preview.restart(this.preview.round));
    onClick(
      "add-round",
      async () => (await this.add(waysToAddRound)) && this.preview.restart(this.lastCheck.outline?.areScripted.length),
    );
    onClick("add-rule", () => this.add(waysToAddRule));
    onClick("undo", () => this.editor.undo());
    onClick("redo", () => this.editor.redo());
    onClick("go-to-tasks", () => this.shelf.openNamed(this.steps.draft, "first-steps"));
    onClick("share", () => this.share());
    onClick("language", () => screen.switchLanguage());
    onNewLanguage(() => reportingErrors(() => this.takeUpLanguage().then(() => this.check())));
    addEventListener("keydown", (event) => this.takeShortcut(event), { capture: true });
  }

  async takeUpLanguage(): Promise<void> {
    element("guide", HTMLAnchorElement).href = `../course/index.html?lang=${currentLanguage()}#designing`;
    this.balance.forget();
    const { templates, colours } = await this.checker.catalogue();
    this.choices.colours = colours;
    this.shelf.setTemplates(templates);
  }

  made(template: string, { name }: Design): void {
    if (template === "first-steps") this.steps.beginOn(name);
  }

  opened(design: Design): void {
    this.preview.clear();
    this.balance.forget();
    this.choices.outline = undefined;
    this.editor.load(design.text);
    element(this.steps.noteOpened(design) ? "steps-tab" : "problems-tab").click();
    reportingErrors(() => this.check());
  }

  changed(design: Design): void {
    this.editor.replace(design.text);
    this.editor.showChoices();
    reportingErrors(() => this.check());
  }

  renamed(oldName: string, design: Design): void {
    if (this.steps.draft === oldName) this.steps.moveTo(design.name);
    this.changed(design);
  }

  private edited(): void {
    this.shelf.setText(this.editor.text);
    this.preview.field.followText();
    if (!this.isSettling) this.checkOnceSettled();
  }

  /** It does not wait for a drag to end, but it does for an input method. */
  private checkOnceSettled(): void {
    this.isSettling = true;
    setTimeout(() => {
      if (this.editor.isComposing) return this.checkOnceSettled();
      this.isSettling = false;
      reportingErrors(() => this.check());
    }, settleMilliseconds);
  }

  private check(): Promise<void> {
    this.balance.noteChange();
    return (this.checking ??= this.checkUntilSettled().finally(() => (this.checking = undefined)));
  }

  /** The draft may change again while the worker reads it. The game shows each good version on the way. */
  private async checkUntilSettled(): Promise<void> {
    let design: Design;
    do {
      design = this.shelf.current;
      this.lastCheck = await this.checker.check(design);
      const { outline } = this.lastCheck;
      if (this.editor.isComposing) return;
      if (!outline || design.name !== this.shelf.current.name) continue;
      this.choices.outline = outline;
      this.preview.show(design, outline.rounds);
    } while (design !== this.shelf.current);
    this.editor.showProblems(this.lastCheck.problems);
    this.showProblems();
    if (this.lastCheck.outline) void this.steps.judge(design);
  }

  private showProblems(): void {
    const { problems } = this.lastCheck;
    const { hasGoodVersion, isShown } = this.preview;
    const whenGood = !hasGoodVersion || problems.length > 0 ? undefined : isShown ? "allWell" : "notShown";
    const verdict = hasErrors(problems) ? (isShown ? "lastGood" : "notStarted") : whenGood;
    showProblems(problems, verdict, (problem) => this.editor.goTo(problem));
  }

  /** Takes the first way against which the game's reader has nothing new to say. Returns whether it has added it. */
  private async add(waysIn: (scene: Scene) => Way[]): Promise<boolean> {
    await this.check();
    const [design, { outline, problems }] = [this.shelf.current, this.lastCheck];
    if (!outline) throw new Error(word("mendFirst"));
    for (const way of waysIn({ yaml: new Yaml(design.text), outline, round: this.preview.round })) {
      const changes = way.filter((change) => change !== undefined);
      const text = ChangeSet.of(changes, design.text.length)
        .apply(Text.of(design.text.split("\n")))
        .toString();
      const check = changes.length === way.length ? await this.checker.check({ ...design, text }) : undefined;
      if (design !== this.shelf.current) return false;
      if (!check?.outline || check.problems.length > problems.length) continue;
      this.editor.insert(changes);
      await this.check();
      return true;
    }
    throw new Error(word("cannotAdd"));
  }

  private async share(): Promise<void> {
    const design = this.shelf.current;
    if (!(await this.checker.check(design)).outline) throw new Error(word("mendFirst"));
    try {
      await share(design);
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      if (await confirmed(error.message, word("saveAsFile"), say("close"))) this.shelf.save();
    }
  }

  private takeShortcut(event: KeyboardEvent): void {
    const isOnHandle = event.target instanceof Element && event.target.closest("#handles") !== null;
    const onHandle = isOnHandle ? { z: event.shiftKey ? "redo" : "undo", Z: "redo", y: "redo" } : {};
    const button = ({ s: "save", Enter: "restart", ...onHandle } as Record<string, string | undefined>)[event.key];
    if (!button || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    element(button).click();
  }
}

async function main(): Promise<void> {
  guessLanguage();
  const drafts = await Drafts.open();
  const workshop = new Workshop(await GameScreen.open({ host: "workshop", language: askedLanguage }), drafts);
  await workshop.takeUpLanguage();
  workshop.shelf.openLast();
  for (const part of document.querySelectorAll<HTMLElement>("[inert]")) part.inert = false;
  reportingErrors(() => workshop.shelf.openLink());
  keepForOffline("all");
}

main().catch(console.error);
