// What a landmark of the field is in the text, and how the text changes when it is moved.
import type { Landmark, Span } from "../game/answers";
import type { Gesture } from "./gesture";
import { word } from "./words";
import { inline, type Path, type Yaml } from "./yaml";

/** One number or range of the preset. */
export class Axis {
  constructor(
    readonly path: Path,
    /** What the game read. It serves while the text has none of its own there. */
    private readonly span: Span,
    private readonly limits: [min: number, max: number],
    private readonly decimals: number,
  ) {}

  valuesIn(yaml: Yaml): number[] {
    const written = yaml.numbersAt(this.path).map(({ value }) => value);
    const inherited = [...new Set([this.span.min, this.span.max])].map((value) => Number(value.toFixed(4)));
    return written.length > 0 ? written : inherited;
  }

  middleIn(yaml: Yaml): number {
    const values = this.valuesIn(yaml);
    return (Math.min(...values) + Math.max(...values)) / 2;
  }

  /** By that much from the values that it had. A range keeps its width. */
  shift(first: number[], by: number, yaml: Yaml, gesture: Gesture): void {
    const [min, max] = this.limits;
    const allowed = Math.min(
      Math.max(Number(by.toFixed(this.decimals)), min - Math.min(...first)),
      max - Math.max(...first),
    );
    const values = first.map((value) => Number((value + allowed).toFixed(6)));
    if (values.join() === this.valuesIn(yaml).join()) return;
    const written = yaml.numbersAt(this.path);
    if (written.length > 0)
      return gesture.apply(written.map(({ from, to }, at) => ({ from, to, insert: String(values[at]) })));
    // An alias gives way to numbers, and what is inherited gets a key here.
    const [alias, value] = [yaml.nodeAt(this.path), values.length > 1 ? values : (values[0] ?? 0)];
    gesture.apply(
      alias ? { from: alias.from, to: alias.to, insert: inline(value) } : (yaml.add(this.path, value) ?? []),
    );
  }
}

export interface Handle {
  kind: Landmark["kind"] | "aim";
  label: string;
  owner: string;
  /** One that is missing is not the preset's to say. */
  x?: Axis;
  y?: Axis;
  angle?: Axis;
}

/** The YAML is that from which the game found the landmark. */
export function handlesOf({ kind, owner, key, x, y, angle }: Landmark, yaml: Yaml): Handle[] {
  if (kind === "place" || kind === "waypoint") {
    const axisOf = (span: Span | null): Axis | undefined =>
      span ? new Axis(yaml.pathAt(span.line ?? 1, span.column ?? 1), span, [-1, 2], 2) : undefined;
    return [{ kind, owner, label: word(kind, `${owner} ${key}`.trim()), x: axisOf(x), y: axisOf(y) }];
  }
  const axisOf = (name: string, span: Span | null): Axis =>
    new Axis([`${kind}s`, owner, name], span as Span, [0, 1], 2);
  const handle: Handle = { kind, owner, label: word(kind, owner), x: axisOf("x", x), y: axisOf("y", y) };
  if (!angle) return [handle];
  return [
    handle,
    {
      ...handle,
      kind: "aim",
      label: word("aim", owner),
      angle: new Axis(["launchers", owner, "angle"], angle, [-360, 360], 0),
    },
  ];
}
