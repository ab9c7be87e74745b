// Changes a number in the text, within its key's limits: by a drag sideways, or by Alt and an arrow.
import { ensureSyntaxTree, syntaxTree } from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { SyntaxNode, Tree } from "@lezer/common";
import { ownFingerDrags } from "../common/dom";
import { Gesture } from "./gesture";
import { limitsOf, type Limits, type Schema } from "./schema";
import { isScalar, spotOf, wordOf, type Level } from "./spot";
import { Yaml } from "./yaml";

const pixelsAStep = 4;
/** A finger that taps or scrolls may stray this far to the side. */
const fingerSlack = 14;

export const isNumber = (text: string): boolean => /^[-+]?(\d+\.?\d*|\.\d+)$/.test(text);

/** As fine as the key is likely to need, and as the number is written. */
function stepOf(text: string, { min, max, isWhole }: Limits): number {
  if (isWhole) return Math.max(1, 10 ** (String(Math.abs(Math.trunc(Number(text)))).length - 2));
  const usual = max - min <= 3 ? 0.01 : min === -360 || min === -3600 ? 1 : 0.1;
  return Math.min(usual, 10 ** -Math.min(text.split(".")[1]?.length ?? 0, 4));
}

/** A value under a `run`'s `with` has the limits of every key at which its script uses it. */
export function limitsAt(path: Level[], schema: Schema, yaml: Yaml, seen = new Set<number>()): Limits | undefined {
  const at = path.findIndex(({ key, siblings }) => key === "with" && siblings.has("script"));
  if (at < 0) return limitsOf(schema.formsAt(path));
  const [run, name, ...inside] = path.slice(at);
  const script = yaml.nodeAt(["scripts", run?.siblings.get("script") ?? ""]);
  const uses: Limits[] = [];
  script?.cursor().iterate(({ node }) => {
    if (!isScalar(node) || wordOf(yaml.text, node) !== `$${name?.key}` || seen.has(node.from)) return;
    seen.add(node.from); // Scripts may run each other in a circle while they are being written.
    const limits = limitsAt([...spotOf(yaml.text, node).path, ...inside], schema, yaml, seen);
    if (limits) uses.push(limits);
  });
  if (uses.length === 0) return undefined;
  return {
    min: Math.max(...uses.map(({ min }) => min)),
    max: Math.min(...uses.map(({ max }) => max)),
    isWhole: uses.some(({ isWhole }) => isWhole),
  };
}

class Dial {
  private readonly gesture: Gesture;
  private readonly first: string;
  private text: string;

  private constructor(
    private readonly view: EditorView,
    private readonly node: SyntaxNode,
    private readonly limits: Limits,
    private readonly step: number,
  ) {
    this.gesture = new Gesture(view);
    this.first = this.text = view.state.sliceDoc(node.from, node.to);
  }

  static at(view: EditorView, schema: Schema, position: number): Dial | undefined {
    const node = numberAt(view.state, position);
    const text = view.state.doc.toString();
    const path = node ? spotOf(text, node).path : [];
    const yaml = new Yaml(text, wholeTreeOf(view.state));
    const limits = limitsAt(path, schema, yaml);
    if (!node || !limits) return undefined;
    const step = stepOf(text.slice(node.from, node.to), limits);
    // One end of a range stops at the other.
    const ends = limitsAt(path.slice(0, -1), schema, yaml) ? (node.parent?.parent?.getChildren("Item") ?? []) : [];
    const [low, high] = ends.map(({ from, to }) => (from === node.from ? NaN : Number(text.slice(from, to))));
    if (Number.isFinite(low)) limits.min = Math.max(limits.min, low as number);
    if (Number.isFinite(high)) limits.max = Math.min(limits.max, high as number);
    return new Dial(view, node, limits, step);
  }

  /** From where it began. */
  turn(steps: number): void {
    const value = Math.min(Math.max(Number(this.first) + steps * this.step, this.limits.min), this.limits.max);
    const insert = steps === 0 ? this.first : String(Number(value.toFixed(6)));
    const { from } = this.node;
    if (insert === this.text || this.view.state.sliceDoc(from, from + this.text.length) !== this.text) return;
    this.gesture.apply({ from, to: from + this.text.length, insert });
    this.text = insert;
  }
}

/** On a slow device the editor may not have parsed all of it since the last edit. */
const wholeTreeOf = (state: EditorState): Tree => ensureSyntaxTree(state, state.doc.length, 1000) ?? syntaxTree(state);

function numberAt(state: EditorState, position: number): SyntaxNode | undefined {
  const tree = wholeTreeOf(state);
  return ([1, -1] as const)
    .map((side) => tree.resolveInner(position, side))
    .find(
      (node) => node.name === "Literal" && node.parent?.name !== "Key" && isNumber(state.sliceDoc(node.from, node.to)),
    );
}

/** The number at the caret, or else the first of its line. */
function dialNearCaret(view: EditorView, schema: Schema): Dial | undefined {
  const caret = view.state.selection.main.head;
  const { from, text } = view.state.doc.lineAt(caret);
  const places = [caret, ...[...text.matchAll(/\d+/g)].map(({ index }) => from + index)];
  const place = places.find((position) => numberAt(view.state, position));
  return place === undefined ? undefined : Dial.at(view, schema, place);
}

const isOnNumber = ({ target }: Event): boolean => target instanceof Element && target.closest(".cm-number") !== null;

function drag(view: EditorView, dial: Dial, press: PointerEvent): void {
  const listening = new AbortController();
  let hasMoved = false;
  const follow = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    const right = event.clientX - press.clientX;
    const steps = Math.trunc(right / pixelsAStep);
    if (!hasMoved) {
      const slack = event.pointerType === "touch" ? Math.max(fingerSlack, Math.abs(event.clientY - press.clientY)) : 0;
      if (steps === 0 || Math.abs(right) < slack) return;
      // The number's own element is replaced as it changes, but a finger's events still go to it.
      view.dom.setPointerCapture(press.pointerId);
      if (press.target) ownFingerDrags(press.target, listening.signal);
      hasMoved = true;
    }
    dial.turn(steps);
  };
  addEventListener("pointermove", follow, { signal: listening.signal });
  for (const end of ["pointerup", "pointercancel"])
    addEventListener(end, () => listening.abort(), { signal: listening.signal });
}

export function draggedNumbers(schema: Schema): Extension {
  let held: { dial?: Dial; steps: number } = { steps: 0 };
  const nudge = (view: EditorView, event: KeyboardEvent): boolean => {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!way || !event.altKey) return false;
    if (!event.repeat) held = { dial: dialNearCaret(view, schema), steps: 0 };
    held.dial?.turn((held.steps += way * (event.shiftKey ? 10 : 1)));
    // Or the editor would move the line.
    return true;
  };
  return EditorView.domEventHandlers({
    keydown: (event, view) => nudge(view, event),
    pointerdown(event, view): void {
      const isPlain = isOnNumber(event) && event.button === 0 && !event.shiftKey;
      const dial = isPlain && Dial.at(view, schema, view.posAtDOM(event.target as Node));
      if (dial) drag(view, dial, event);
    },
    // A click places the caret as anywhere else, but the drag that may follow selects nothing.
    mousedown(event, view): boolean {
      if (!isOnNumber(event) || event.button !== 0 || event.shiftKey || event.detail > 1) return false;
      view.dispatch({ selection: { anchor: view.posAtCoords(event, false) } });
      view.focus();
      return true;
    },
  });
}
