// Shows a student's game on a canvas, frame by frame, and passes on the mouse, a finger and the keys.
import { ownFingerDrags } from "../common/dom";
import type { Helper } from "./helper";
import { hungRun, lastResortSeconds } from "./lab";
import type { Launch } from "./program";
import type { Input, Run, RunnerApi } from "./runner.worker";

/** In SDL's order, from its scancode 4. Tab is left to the page. */
const keys = [
  ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`),
  ...[..."1234567890"].map((digit) => `Digit${digit}`),
  ...["Enter", "Escape", "Backspace", "", "Space", "Minus", "Equal"],
];
const scancodes = new Map([
  ...keys.map((code, index): [string, number] => [code, 4 + index]),
  ...["Right", "Left", "Down", "Up"].map((way, index): [string, number] => [`Arrow${way}`, 79 + index]),
]);

export class Screen {
  /** Frames a second, or 0 for as many as the real display shows. */
  hertz = 0;
  private inputs: Input[] = [];
  private readonly heldKeys = new Set<number>();

  constructor(private readonly canvas: HTMLCanvasElement) {
    ownFingerDrags(canvas);
    canvas.addEventListener("pointermove", (event) => this.movePointer(event));
    canvas.addEventListener("pointerdown", (event) => this.setButton(event, true));
    for (const kind of ["pointerup", "pointercancel"] as const)
      canvas.addEventListener(kind, (event) => this.setButton(event, false));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    for (const kind of ["keydown", "keyup"] as const) canvas.addEventListener(kind, (event) => this.setKey(event));
    canvas.addEventListener("blur", () => {
      for (const key of this.heldKeys) this.inputs.push(["SetKey", key, 0]);
      this.heldKeys.clear();
    });
  }

  /** A button that holds that key down, for a screen with no keyboard. */
  addKey(button: HTMLElement, code: string): void {
    ownFingerDrags(button);
    for (const kind of ["pointerdown", "pointerup", "pointercancel", "pointerleave"])
      button.addEventListener(kind, () =>
        this.inputs.push(["SetKey", scancodes.get(code) ?? 0, Number(kind === "pointerdown")]),
      );
    button.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** Until it ends. It reports the first frame, and each in which something was printed. */
  async play(runner: Helper<RunnerApi>, launch: Launch, report: (run: Run) => void): Promise<Run> {
    let run = await runner.call(lastResortSeconds, "play", launch).catch(hungRun);
    this.inputs = [];
    report(run);
    for (let owed = 0, last = performance.now(); !run.ending;) {
      this.paint(run);
      const now = await new Promise<number>(requestAnimationFrame);
      owed += this.hertz ? (Math.min(Math.max(now - last, 0), 250) / 1000) * this.hertz : 1;
      last = now;
      if (owed < 1) continue;
      const next = await runner
        .call(lastResortSeconds, "frames", Math.floor(owed), this.inputs.splice(0))
        .catch(hungRun);
      owed %= 1;
      run = { ...next, output: lastLines(run.output + next.output), errors: lastLines(run.errors) + next.errors };
      if (next.output || next.errors) report(run);
    }
    return run;
  }

  private paint({ picture }: Run): void {
    if (!picture) return;
    if (this.canvas.width !== picture.width) this.canvas.width = picture.width;
    if (this.canvas.height !== picture.height) this.canvas.height = picture.height;
    this.canvas.getContext("2d")?.putImageData(picture, 0, 0);
  }

  /** The picture is centred in the canvas, and keeps its shape. */
  private movePointer({ clientX, clientY }: PointerEvent): void {
    const [box, { width, height }] = [this.canvas.getBoundingClientRect(), this.canvas];
    const scale = Math.min(box.width / width, box.height / height);
    const x = (clientX - box.x - box.width / 2) / scale + width / 2;
    const y = (clientY - box.y - box.height / 2) / scale + height / 2;
    if (this.inputs.at(-1)?.[0] === "MovePointer") this.inputs.pop();
    this.inputs.push(["MovePointer", Math.round(x), Math.round(y)]);
  }

  private setButton(event: PointerEvent, isDown: boolean): void {
    if (isDown) this.canvas.setPointerCapture(event.pointerId);
    this.movePointer(event);
    this.inputs.push(["SetButton", Math.max(event.button, 0) + 1, Number(isDown)]);
  }

  private setKey(event: KeyboardEvent): void {
    const [key, isDown] = [event.code ? scancodes.get(event.code) : undefined, event.type === "keydown"];
    if (key === undefined || (isDown && (event.ctrlKey || event.altKey || event.metaKey))) return;
    event.preventDefault();
    if (isDown) this.heldKeys.add(key);
    else this.heldKeys.delete(key);
    this.inputs.push(["SetKey", key, Number(isDown)]);
  }
}

const lastLines = (text: string): string => text.slice(-6000).split("\n").slice(-30).join("\n");
