// Runs or checks a task's files, and shows what comes of it under the editor.
import { element, make } from "../common/dom";
import { onNewLanguage, say } from "../common/words";
import { filesOf } from "../game/pack";
import { isTooLarge } from "../lab/handed";
import { Stopped, type Helper } from "../lab/helper";
import { Lab, launchOf, type Outcome } from "../lab/lab";
import { undone } from "../lab/naive";
import { showCompilerProgress } from "../lab/progress";
import { playRecipe } from "../lab/recipes";
import { reportOf } from "../lab/report";
import type { RunnerApi } from "../lab/runner.worker";
import { Screen } from "../lab/screen";
import { course, type Task, type Texts } from "../lab/tasks";
import { phrase, verdictOf, type Place, type Problem, type Verdict } from "../lab/verdict";
import { answers, areSame } from "./answers";
import { originalsOf } from "./sources";
import { word } from "./words";

type State = "ready" | "busy" | "playing" | "passed" | "failed";
/** It is asked again when the language changes. */
type Telling = () => { headline: string; verdict?: Verdict; more?: (Node | string)[] };

export interface TrialListener {
  onProblems(problems: Problem[]): void;
  goTo(place: Place, takesFocus: boolean): void;
  showHint(): void;
}

const withoutYaml = (texts: Texts): Texts =>
  Object.fromEntries(Object.entries(texts).filter(([name]) => !name.endsWith(".yaml")));

export const nameOfVersion = (task: Task, naive: number): string =>
  naive === 0 ? word("yourVersion") : task.cures.length > 1 ? word("theNumberedNaive", naive) : word("theNaive");

export class Trial {
  readonly lab = new Lab(showCompilerProgress);
  readonly screen = new Screen(element("screen", HTMLCanvasElement));
  private game?: Helper<RunnerApi>;
  private tellAgain?: () => void;

  constructor(private readonly listener: TrialListener) {
    onNewLanguage(() => this.tellAgain?.());
  }

  clear(): void {
    this.lab.stop();
    element("game").hidden = true;
    this.tell("ready", () => ({ headline: word("ready") }));
  }

  stop(): void {
    this.lab.stopBuilding();
    element("game").hidden = true;
    this.tell("ready", () => ({ headline: say("stopped") }));
  }

  /** A game that reads the file again finds the new text. */
  passOn(name: string, text: string): void {
    if (name.endsWith(".yaml")) this.game?.call(course.limits.buildSeconds, "write", name, text).catch(() => undefined);
  }

  check(task: Task): Promise<void> {
    return this.attempt(task, "checking", async (texts) => {
      const outcome = await this.lab.check(task, texts);
      const hasPassed = verdictOf(task, outcome).status === "passed";
      answers.noteCheck(task, texts, hasPassed);
      this.tell(hasPassed ? "passed" : "failed", () => {
        const verdict = verdictOf(task, outcome);
        if (hasPassed) return { headline: phrase("solved"), verdict };
        if (!outcome.run) return { headline: "", verdict };
        const headline = word("notSolved", verdict.claims.filter(({ holds }) => holds).length, verdict.claims.length);
        return {
          headline,
          verdict,
          more: [make("button", { onclick: () => this.listener.showHint() }, word("showHint"))],
        };
      });
      this.goToFault(verdictOf(task, outcome));
    });
  }

  /** `naive` counts from 1. */
  run(task: Task, naive: number): Promise<void> {
    const originals = originalsOf(task);
    const isReadyMade = (texts: Texts): boolean =>
      task.use === "stage" && areSame(withoutYaml(texts), withoutYaml(originals));
    return this.attempt(task, isReadyMade(answers.textsOf(task)) ? "starting" : "building", async (own) => {
      const cure = task.cures[naive - 1];
      const fitted = cure ? undone(own, cure) : own;
      const texts = fitted ?? { ...own, ...withoutYaml(undone(originals, cure ?? "") ?? {}) };
      const built =
        !fitted || isReadyMade(own)
          ? { program: (await this.lab.unlessStopped(filesOf("stages")))["stages.wasm"], said: "" }
          : await this.lab.build(playRecipe(task, texts));
      const tell = (state: State, headline: () => string, outcome: Outcome): void =>
        this.tell(state, () => {
          const verdict = verdictOf(task, outcome, true);
          // The editor does not hold the naive version.
          if (cure) verdict.problems = [];
          const notes = [!fitted && word("misfit"), cure && verdict.place && word("naiveLine")];
          return { headline: headline(), verdict, more: notes.flatMap((note) => (note ? [make("p", {}, note)] : [])) };
        });

      let outcome: Outcome = { ...built, texts };
      if (built.program) {
        const launch = await this.lab.unlessStopped(launchOf(task, texts, built.program));
        launch.environment.VERSION = `${task.name}_${naive}`;
        this.game = this.lab.newRunner();
        const run = await this.screen.play(this.game, launch, (run) => {
          tell("playing", () => word("running", nameOfVersion(task, naive)), { ...outcome, run });
          if (run.picture && element("game").hidden)
            this.showGame(task.use !== "stage" && areSame(own, answers.textsOf(task)));
        });
        this.game.end();
        outcome = { ...outcome, run };
        if (fitted && !isReadyMade(own)) outcome = await this.lab.withLines(outcome);
      }
      const verdict = verdictOf(task, outcome, true);
      element("game").hidden = true;
      if (verdict.status === "passed") tell("ready", () => word("ended"), outcome);
      else tell("failed", () => (built.program ? word("wentWrong") : ""), outcome);
      if (!cure) this.goToFault(verdict);
    });
  }

  /** One who has gone on typing keeps the keys, and so does one whose game is played with the mouse. */
  private showGame(needsKeys: boolean): void {
    element("game").hidden = false;
    if (needsKeys || !element("editor").contains(document.activeElement)) element("screen").focus();
  }

  private goToFault({ place, status }: Verdict): void {
    if (place && status !== "passed") this.listener.goTo(place, false);
  }

  private async attempt(
    task: Task,
    doing: "checking" | "building" | "starting",
    work: (texts: Texts) => Promise<void>,
  ): Promise<void> {
    this.lab.stop();
    element("game").hidden = true;
    this.tell("busy", () => ({ headline: word(doing) }));
    try {
      const texts = answers.textsOf(task);
      if (Object.values(texts).some((text) => isTooLarge(new Blob([text]).size)))
        throw new Error(phrase("unreadable", course.limits.largestKib));
      await work(texts);
    } catch (error) {
      if (!(error instanceof Stopped)) this.tell("failed", () => ({ headline: (error as Error).message }));
    }
  }

  private tell(state: State, telling: Telling): void {
    this.tellAgain = (): void => this.tell(state, telling);
    const { headline, verdict, more = [] } = telling();
    const wasPlaying = element("bench").dataset.state === "playing";
    element("bench").dataset.state = state;
    element("halt").ariaDisabled = String(state !== "busy" && state !== "playing");
    if (element("headline").textContent !== headline) element("headline").textContent = headline;
    element("report").replaceChildren(
      ...(verdict ? reportOf(verdict, (place) => this.listener.goTo(place, true)) : []),
      ...more,
    );
    if (state === "playing" && wasPlaying) return;
    element("result").scrollTop = 0;
    this.listener.onProblems(verdict?.problems ?? []);
  }
}
