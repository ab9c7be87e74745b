// Shows one moment of a lesson's recording, and moves among them.
import { element, make, onClick } from "../common/dom";
import { currentLanguage } from "../common/words";
import { amendAddress } from "./address";
import { bookmarkOf, mark } from "./bookmarks";
import type { Frame, Recording, Step } from "./contents";
import { showBuilt } from "./library";
import { listingOf } from "./listing";
import { sources } from "./sources";
import { word } from "./words";

const nameOfCall = (name: string): string => (name === "a lambda" ? word("lambda") : name);

export class Stepper {
  private recording: Recording = { stops: [], steps: [], callers: [] };
  private id = "";
  private place = 0;
  private shownFile = "";
  private readonly slider = element("moment", HTMLInputElement);

  constructor() {
    onClick("back-line", () => this.goTo(this.place - 1));
    onClick("next-line", () => this.goTo(this.place + 1));
    onClick("back-stop", () => this.goTo(this.placeOfStop(this.recording.steps[this.place - 1]?.stop ?? 1)));
    onClick("next-stop", () => this.goTo(this.placeOfStop((this.step?.stop ?? 0) + 1)));
    this.slider.addEventListener("input", () => this.goTo(this.slider.valueAsNumber));
    // It has no size while another tab is shown.
    new ResizeObserver(() => this.scrollToLine(false)).observe(element("code"));
    addEventListener("keydown", (event) => {
      const way = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
      const isTaken = event.target instanceof Element && event.target.closest("input, select, pre, #code, dialog");
      if (!way || isTaken || event.altKey || event.ctrlKey || event.metaKey || element("debugger").hidden) return;
      event.preventDefault();
      element(`${way}-${event.shiftKey ? "stop" : "line"}`).click();
    });
  }

  /** `at` is a stop, or as in 3.2 a stop and the lines after it. */
  open(id: string, recording: Recording, at: string): void {
    [this.id, this.recording] = [id, recording];
    this.slider.max = String(recording.steps.length - 1);
    const [stop = 1, lines = 0] = at.split(".").map(Number);
    const first = this.placeOfStop(stop);
    this.goTo(recording.steps[first + lines]?.stop === stop ? first + lines : Math.max(first, 0));
  }

  private get step(): Step | undefined {
    return this.recording.steps[this.place];
  }

  private placeOfStop(stop: number): number {
    return this.recording.steps.findIndex((step) => step.stop === stop);
  }

  private goTo(place: number): void {
    const step = this.recording.steps[place];
    if (!step) return;
    const hadFocus = element("debugger").contains(document.activeElement);
    this.place = place;
    this.slider.valueAsNumber = place;
    // Not `disabled`, which would drop the keyboard's focus.
    element("back-line").ariaDisabled = element("back-stop").ariaDisabled = String(place === 0);
    element("next-line").ariaDisabled = String(place === this.recording.steps.length - 1);
    element("next-stop").ariaDisabled = String(step.stop === this.recording.stops.length);
    this.showAdvice(step);
    this.showQuestion(step);
    this.showPicture(step);
    this.showCall(step, 0);
    if (hadFocus && !element("debugger").contains(document.activeElement)) element("next-stop").focus();

    const lines = place - this.placeOfStop(step.stop);
    const stop = place === 0 ? "" : `${step.stop}${lines ? `.${lines}` : ""}`;
    amendAddress({ stop });
    mark(this.id, { stop });
  }

  private showAdvice(step: Step): void {
    const { stops } = this.recording;
    const stop = stops[step.stop - 1];
    element("where").textContent = word("stopOf", step.stop, stops.length, stop?.function ?? "");
    showBuilt(element("advice"), stop?.advice ?? "");
    if (stop?.change) element("advice").prepend(word("hasSet", stop.change), " ");

    const guess = bookmarkOf(this.id).guesses?.[step.stop] ?? -1;
    const [guessed, isRight] = [element("guessed"), guess === stop?.rightChoice];
    guessed.hidden = !stop?.choices[guess];
    guessed.className = isRight ? "right" : "wrong";
    showBuilt(guessed, stop?.choices[guess] ?? "").prepend(
      word(isRight ? "guessedRight" : "guessedWrong"),
      `(${"abcd"[guess]}) `,
    );
  }

  private showQuestion(step: Step): void {
    const { question = "", choices = [] } = this.recording.stops[step.stop] ?? {};
    element("predict").hidden = !question;
    showBuilt(element("question"), question);
    const buttons = choices.map((choice) => showBuilt(make("button", {}), choice));
    const showGuess = (): void =>
      buttons.forEach(
        (button, index) => (button.ariaPressed = String(index === bookmarkOf(this.id).guesses?.[step.stop + 1])),
      );
    for (const [index, button] of buttons.entries()) {
      button.prepend(`(${"abcd"[index]}) `);
      button.onclick = (): void => {
        mark(this.id, { guesses: { ...bookmarkOf(this.id).guesses, [step.stop + 1]: index } });
        showGuess();
      };
    }
    showGuess();
    element("choices").replaceChildren(...buttons);
  }

  /** A value has changed if it differs from the last that was seen of it in the same function. */
  private showValues(step: Step, depth: number): void {
    const values = depth === 0 ? step.values : (this.recording.callers[step.stop - 1]?.[depth - 1] ?? []);
    const earlier = this.recording.steps[this.place - 1];
    const isSameCall = depth === 0 && earlier?.stack[0]?.function === step.stack[0]?.function;
    const before = new Map(isSameCall ? earlier?.values : values);
    const watched = depth === 0 ? (this.recording.stops[step.stop - 1]?.watched ?? 0) : 0;
    const rows = values.map(([name, value], index) => {
      const old = before.get(name);
      const cell = make("td", {}, ...(!old || old === value ? [] : [make("del", {}, old), " "]));
      cell.append(value || make("i", {}, word("notSet")));
      const row = make("tr", {}, make("th", { scope: "row" }, name), cell);
      row.classList.toggle("watched", index < watched);
      row.classList.toggle("changed", old !== value);
      return row;
    });
    element("values").replaceChildren(...rows);
    element("no-values").hidden = rows.length > 0;
    const changed = rows.find((row) => row.classList.contains("changed"));
    const panel = element("values-panel");
    panel.scrollTop = changed ? changed.offsetTop + changed.offsetHeight - panel.clientHeight + 8 : 0;
  }

  private showPicture(step: Step): void {
    const address = step.pictures[currentLanguage()];
    const picture = element("picture", HTMLImageElement);
    picture.hidden = !address;
    if (address) picture.src = `../${address}`;
    picture.alt = element("tick").textContent = step.tick === null ? word("noScene") : word("atTick", step.tick);
    element("lags").hidden = !address || !step.values.some(([name]) => /score/i.test(name));
  }

  private showCall(step: Step, chosen: number): void {
    const calls = step.stack.map((frame, depth) => {
      const button = make("button", { ariaCurrent: String(depth === chosen) }, nameOfCall(frame.function));
      button.addEventListener("click", () => {
        this.showCall(step, depth);
        element("stack").querySelectorAll("button")[depth]?.focus();
      });
      return make("li", {}, button);
    });
    element("stack").replaceChildren(...calls);
    const frame = step.stack[chosen];
    if (frame) this.showLine(frame);
    this.showValues(step, chosen);
  }

  private showLine(frame: Frame): void {
    const code = element("code");
    const isNewFile = this.shownFile !== frame.file;
    if (isNewFile) code.replaceChildren(listingOf(frame.file, sources.get(frame.file) ?? "", frame.file));
    this.shownFile = frame.file;
    const spot = `${frame.file}:${frame.line}`;
    element("file").replaceChildren(make("a", { href: `#${spot}` }, spot));
    code.querySelector(".current")?.classList.remove("current");
    code.querySelectorAll("li")[frame.line - 1]?.classList.add("current");
    this.scrollToLine(isNewFile);
  }

  private scrollToLine(isNewFile: boolean): void {
    const code = element("code");
    const line = code.querySelector<HTMLElement>(".current");
    if (!line) return;
    const top = line.offsetTop - code.scrollTop;
    if (isNewFile || top < 40 || top > code.clientHeight - 60) code.scrollTop = line.offsetTop - code.clientHeight / 3;
  }
}
