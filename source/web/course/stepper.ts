// Shows one moment of a lesson's recording, and moves among them.
import { element, make, onClick, reportingErrors } from "../common/dom";
import { currentLanguage, say } from "../common/words";
import type { Frame, Recording, Step } from "./contents";
import { listingOf, loadSource, showBuilt } from "./library";

export class Stepper {
  private recording: Recording = { stops: [], steps: [] };
  private place = 0;
  private shownFile = "";
  private wantedFrame?: Frame;
  private readonly slider = element("moment", HTMLInputElement);
  private readonly guess = element("guess", HTMLInputElement);

  constructor() {
    onClick("back-line", () => this.goTo(this.place - 1));
    onClick("next-line", () => this.goTo(this.place + 1));
    onClick("back-stop", () => this.goTo(this.placeOfStop(this.recording.steps[this.place - 1]?.stop ?? 1)));
    onClick("next-stop", () => this.goTo(this.placeOfStop((this.step?.stop ?? 0) + 1)));
    this.slider.addEventListener("input", () => this.goTo(this.slider.valueAsNumber));
    this.guess.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      // The same key then presses the button.
      element("next-stop").focus();
    });
    addEventListener("keydown", (event) => {
      const way = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
      const isTaken = event.target instanceof Element && event.target.matches("input, select, pre, #code");
      if (!way || isTaken || event.altKey || event.ctrlKey || event.metaKey || element("debugger").hidden) return;
      event.preventDefault();
      element(`${way}-${event.shiftKey ? "stop" : "line"}`).click();
    });
  }

  /** The same lesson in the other language stays where it was. */
  open(recording: Recording, isSameLesson: boolean): void {
    this.recording = recording;
    this.slider.max = String(recording.steps.length - 1);
    if (!isSameLesson) this.guess.value = "";
    this.goTo(isSameLesson ? this.place : 0);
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
    this.place = place;
    this.slider.valueAsNumber = place;
    // Not `disabled`, which would drop the keyboard's focus.
    element("back-line").ariaDisabled = element("back-stop").ariaDisabled = String(place === 0);
    element("next-line").ariaDisabled = String(place === this.recording.steps.length - 1);
    element("next-stop").ariaDisabled = String(step.stop === this.recording.stops.length);
    this.showAdvice(step);
    this.showValues(step);
    this.showPicture(step);
    this.showStack(step, 0);
  }

  private showAdvice(step: Step): void {
    const { stops } = this.recording;
    const [stop, following] = [stops[step.stop - 1], stops[step.stop]];
    element("where").textContent = say("stopOf", step.stop, stops.length, stop?.function ?? "");
    showBuilt(element("advice"), stop?.advice ?? "");
    if (stop?.change) element("advice").prepend(make("code", {}, `set var ${stop.change}`), " ");
    element("predict").hidden = !following?.question;
    showBuilt(element("question"), following?.question ?? "");
    element("guessed").hidden = !stop?.question || !this.guess.value;
    element("guessed").textContent = say("youPredicted", this.guess.value);
  }

  /** A value has changed if it differs from the last that was seen of it in the same function. */
  private showValues(step: Step): void {
    const earlier = this.recording.steps[this.place - 1];
    const before = new Map(earlier?.stack[0]?.function === step.stack[0]?.function ? earlier?.values : step.values);
    const watched = this.recording.stops[step.stop - 1]?.watched ?? 0;
    const rows = step.values.map(([name, value], index) => {
      const old = before.get(name);
      const cell = make("td", {}, ...(old === undefined || old === value ? [] : [make("del", {}, old), " "]), value);
      const row = make("tr", {}, make("th", { scope: "row" }, name), cell);
      row.classList.toggle("watched", index < watched);
      row.classList.toggle("changed", old !== value);
      return row;
    });
    element("values").replaceChildren(...rows);
    const changed = rows.find((row) => row.classList.contains("changed"));
    const panel = element("values-panel");
    panel.scrollTop = changed ? changed.offsetTop + changed.offsetHeight - panel.clientHeight + 8 : 0;
  }

  private showPicture(step: Step): void {
    const address = step.pictures[currentLanguage()];
    const picture = element("picture", HTMLImageElement);
    picture.hidden = !address;
    if (address) picture.src = `../${address}`;
    picture.alt = element("tick").textContent = step.tick === null ? say("noScene") : say("atTick", step.tick);
  }

  private showStack(step: Step, chosen: number): void {
    const calls = step.stack.map((frame, depth) => {
      const button = make("button", { ariaCurrent: String(depth === chosen) }, frame.function);
      button.addEventListener("click", () => {
        this.showStack(step, depth);
        element("stack").querySelectorAll("button")[depth]?.focus();
      });
      return make("li", {}, button);
    });
    element("stack").replaceChildren(...calls);
    const frame = step.stack[chosen];
    if (frame) reportingErrors(() => this.showLine(frame));
  }

  private async showLine(frame: Frame): Promise<void> {
    this.wantedFrame = frame;
    const code = element("code");
    code.ariaBusy = "true";
    const lines = await loadSource(frame.file);
    if (this.wantedFrame !== frame) return;

    code.ariaBusy = "false";
    const isNewFile = this.shownFile !== frame.file;
    if (isNewFile) code.replaceChildren(listingOf(lines));
    this.shownFile = frame.file;
    element("file").textContent = `${frame.file}:${frame.line}`;
    code.querySelector(".current")?.classList.remove("current");
    const line = code.querySelectorAll("li")[frame.line - 1];
    if (!line) return;
    line.classList.add("current");
    const top = line.offsetTop - code.scrollTop;
    if (isNewFile || top < 40 || top > code.clientHeight - 60) code.scrollTop = line.offsetTop - code.clientHeight / 3;
  }
}
