import { element, onClick } from "../common/dom";
import { say } from "../common/words";
import type { Status } from "../game/bridge";
import type { GameScreen } from "../game/screen";
import { word } from "./words";

/** Pause, step, and drag through time. */
export class Transport {
  private readonly slider = element("time", HTMLInputElement);
  private readonly field = element("tick", HTMLInputElement);

  constructor(screen: GameScreen) {
    const seek = (tick: number): null => screen.bridge.ask("seek", { tick });
    onClick("pause", () => {
      const { isOver, isPaused, endTick } = screen.status;
      // The results would hide the field and its handles.
      if (isOver) seek(endTick >> 1);
      else screen.bridge.ask("pause", { isPaused: !isPaused });
    });
    onClick("step-back", () => seek(screen.status.tick - 1));
    onClick("step", () => seek(screen.status.tick + 1));
    this.slider.addEventListener("pointerdown", () => screen.pause());
    this.slider.addEventListener("input", () => seek(this.slider.valueAsNumber));
    this.slider.addEventListener("wheel", (event) => {
      event.preventDefault();
      seek(screen.status.tick + Math.sign(event.deltaY || event.deltaX));
    });
    this.field.addEventListener("focus", () => screen.pause());
    this.field.addEventListener("change", () => this.field.validity.valid && seek(this.field.valueAsNumber));
    onClick("fullscreen", () => screen.bridge.ask("changeSettings", { isFullscreen: true }));
    onClick("inspector", () => screen.bridge.ask("inspect", { isOpen: !screen.status.isInspecting }));
  }

  show(status: Status): void {
    for (const id of ["transport", "timeline"]) element(id, HTMLFieldSetElement).disabled = status.isMenu;
    this.slider.max = String(status.endTick);
    this.slider.valueAsNumber = status.tick;
    if (document.activeElement !== this.field) this.field.valueAsNumber = status.tick;
    element("inspector").ariaPressed = String(status.isInspecting);
    setText("pause", say(status.isPaused && !status.isOver ? "run" : "pause"));
    setText("clock", word("seconds", (status.tick / 60).toFixed(2)));
  }
}

function setText(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}
