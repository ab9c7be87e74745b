// What lies over the game's picture: a ring on the clicked disk, and in a pause the handles and the paths.
import { element, make, ownFingerDrags } from "../common/dom";
import type { Layout } from "../game/answers";
import type { Status } from "../game/bridge";
import type { Editor } from "./editor";
import { handlesOf, type Axis, type Handle } from "./handles";
import { word } from "./words";
import { Yaml } from "./yaml";

/** In fractions of the field, from its bottom left. */
type Point = [x: number, y: number];

const aspect = 16 / 9;
const aimLength = 0.17;
/** A drag along one axis must not disturb the other, as that of a launcher on an edge. */
const slack = 0.015;

/** All of a handle stays in sight. */
const inSight = ([x, y]: Point): Point => [Math.min(Math.max(x, 0.02), 0.98), Math.min(Math.max(y, 0.035), 0.965)];
const lineThrough = (points: Point[]): string =>
  `M${points.map(([x, y]) => `${(x * 160).toFixed(2)} ${((1 - y) * 90).toFixed(2)}`).join("L")}`;
const axesOf = ({ x, y, angle }: Handle): (Axis | undefined)[] => (angle ? [angle] : [x, y]);

/** Handles that would lie on each other stand in a row, so that each can be reached. The spot is then taken. */
function besideOthers([x, y]: Point, taken: Point[]): Point {
  const step = x > 0.5 ? -0.036 : 0.036;
  const isTaken = (): boolean => taken.some((other) => Math.hypot(other[0] - x, (other[1] - y) / aspect) < 0.025);
  for (let tries = 0; tries < 12 && isTaken(); tries++) x += step;
  taken.push([x, y]);
  return [x, y];
}

function place(node: HTMLElement, [x, y]: Point): void {
  node.style.left = `${x * 100}%`;
  node.style.top = `${(1 - y) * 100}%`;
}

export class Field {
  private handles: Handle[] = [];
  private points: Point[] = [];
  private parsed = new Yaml("");

  constructor(private readonly editor: Editor) {}

  showStatus({ picked }: Status, isEditable: boolean): void {
    element("layout").hidden = !isEditable;
    const ring = element("picked");
    ring.hidden = !picked;
    if (!picked) return;
    place(ring, [picked.x, picked.y]);
    ring.style.width = `calc(${picked.width * 100}% + 14px)`;
  }

  /** The text is that from which the game made it. The buttons stay, so that a drag and the focus go on. */
  showLayout({ handles, paths }: Layout, text: string): void {
    const yaml = new Yaml(text);
    this.handles = handles.flatMap((landmark) => handlesOf(landmark, yaml));
    element("paths", SVGPathElement).setAttribute(
      "d",
      paths
        .filter((path) => path.length > 1)
        .map(lineThrough)
        .join(""),
    );
    const holder = element("handles");
    while (holder.children.length > this.handles.length) holder.lastElementChild?.remove();
    while (holder.children.length < this.handles.length) holder.append(this.buttonFor(holder.children.length));
    this.followText();
  }

  followText(): void {
    const [yaml, outlines] = [this.yaml, [] as string[]];
    const taken: Point[] = [];
    this.points = [];
    for (const [index, handle] of this.handles.entries()) {
      const { kind, owner, label, x, y, angle } = handle;
      // A move that names one coordinate keeps the other from the move before it.
      const before = this.handles[index - 1]?.owner === owner ? this.points[index - 1] : undefined;
      const point = inSight([x?.middleIn(yaml) ?? before?.[0] ?? 0.5, y?.middleIn(yaml) ?? before?.[1] ?? 0.5]);
      const radians = ((angle?.middleIn(yaml) ?? 0) * Math.PI) / 180;
      const shown = angle
        ? inSight([point[0] + (Math.cos(radians) * aimLength) / aspect, point[1] + Math.sin(radians) * aimLength])
        : point;
      this.points.push(shown);

      const [xs, ys] = [x?.valuesIn(yaml) ?? [point[0]], y?.valuesIn(yaml) ?? [point[1]]];
      const corners = [0, 1, 3, 2, 0].map((corner): Point =>
        inSight([xs.at(-(corner & 1)) ?? 0, ys.at(-(corner >> 1)) ?? 0]),
      );
      outlines.push(lineThrough(angle ? [point, shown] : corners));

      const button = element("handles").children[index] as HTMLElement;
      Object.assign(button, { className: kind, ariaLabel: label, title: word("handleHint") });
      button.dataset.side = shown[0] > 0.6 ? "left" : "right";
      place(button, besideOthers(shown, taken));
    }
    element("outlines", SVGPathElement).setAttribute("d", outlines.join(""));
  }

  private get yaml(): Yaml {
    const { text } = this.editor;
    return text === this.parsed.text ? this.parsed : (this.parsed = new Yaml(text));
  }

  private buttonFor(index: number): HTMLElement {
    const button = make("button");
    let held = { move: undefined as ((by: number[]) => void) | undefined, steps: 0 };
    button.onfocus = (): void => this.reveal(index);
    button.onpointerdown = (press): void => this.drag(button, index, press);
    ownFingerDrags(button);
    button.onkeydown = (event): void => {
      const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
      if (!way) return;
      event.preventDefault();
      if (!event.repeat || !held.move) held = { move: this.grip(index), steps: 0 };
      held.steps += event.shiftKey ? 10 : 1;
      const [right = 0, up = 0] = way.map((part) => part * held.steps);
      held.move?.(this.handles[index]?.angle ? [up - right] : [right / 100, up / 100]);
    };
    return button;
  }

  private reveal(index: number): void {
    const axes = axesOf(this.handles[index] as Handle);
    const node = axes.map((axis) => axis && this.yaml.nodeAt(axis.path)).find(Boolean);
    if (node) this.editor.reveal(node.from);
  }

  /** Returns what moves it from where it is now, as one edit however often it is called. */
  private grip(index: number): (by: number[]) => void {
    const axes = axesOf(this.handles[index] as Handle);
    const [first, gesture] = [axes.map((axis) => axis?.valuesIn(this.yaml) ?? []), this.editor.beginGesture()];
    return (by) => axes.forEach((axis, at) => axis?.shift(first[at] ?? [], by[at] ?? 0, this.yaml, gesture));
  }

  private drag(button: HTMLElement, index: number, press: PointerEvent): void {
    const box = element("field").getBoundingClientRect();
    const pointOf = ({ clientX, clientY }: PointerEvent): Point => [
      (clientX - box.left) / box.width,
      (box.bottom - clientY) / box.height,
    ];
    const [x, y] = this.points[index - 1] ?? [0, 0];
    const degreesOf = (point: Point): number => (Math.atan2(point[1] - y, (point[0] - x) * aspect) * 180) / Math.PI;
    const [start, move, isAim] = [pointOf(press), this.grip(index), this.handles[index]?.kind === "aim"];
    button.setPointerCapture(press.pointerId);
    button.onpointermove = (event): void => {
      const now = pointOf(event);
      const by = [now[0] - start[0], now[1] - start[1]].map((part) => (Math.abs(part) < slack ? 0 : part));
      move(isAim ? [((degreesOf(now) - degreesOf(start) + 540) % 360) - 180] : by);
    };
    button.onlostpointercapture = (): null => (button.onpointermove = null);
  }
}
