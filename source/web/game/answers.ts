// What the game can tell about a preset. source/web/bridge/Answers.h is the other side.

/** Lines and columns count from 1, and are 0 for the file as a whole. */
export interface Problem {
  severity: "error" | "warning";
  line: number;
  column: number;
  cause: string;
  mend: string;
}

export const hasErrors = (problems: Problem[]): boolean => problems.some(({ severity }) => severity === "error");

/** With all that the preset inherits. */
export interface Outline {
  name: string;
  description: string;
  /** With their laps. */
  rounds: number;
  /** For each round that is written, whether it has steps. */
  areScripted: boolean[];
  ruleCount: number;
  /** By what they are the ids of: "disk", "launcher" and so on. */
  ids: Record<string, string[]>;
}

export interface Check {
  problems: Problem[];
  /** None if there are errors. */
  outline?: Outline;
}

/** What was seen of one kind of disk. */
export interface Sightings {
  colour: string;
  hasPicture: boolean;
  /** Those in which it was launched. */
  rounds: number[];
  /** The places of the kinds that it became. */
  laterKinds: number[];
  largestMetres: number;
  highestStart: number;
  dents: number;
  hits: number;
}

export interface Survey {
  kinds: Sightings[];
  hasFiredRule: boolean;
  busiestTick: number;
  /** The most times over that its disks covered the field. */
  cover: number;
}

/** A number or a range. A step's has the place where it is written. */
export interface Span {
  min: number;
  max: number;
  line?: number;
  column?: number;
}

export interface Landmark {
  kind: "launcher" | "obstacle" | "place" | "waypoint";
  /** Its id, or that of the disk whose step it is in. */
  owner: string;
  key?: string;
  x: Span | null;
  y: Span | null;
  angle?: Span;
}

/** All is in fractions of the field, from its bottom left. */
export interface Layout {
  handles: Landmark[];
  paths: [x: number, y: number][][];
}

export interface Catalogue {
  templates: (Outline & { id: string; text: string })[];
  colours: [name: string, hex: string][];
}

export interface Figures {
  /** Why the bot has not played, or "". */
  excuse: string;
  /** One for each game. */
  scores: number[];
  completed: number;
  cutShort: number;
  ticks: number;
}

export interface Balance {
  report: string;
  chart: string;
}

/** The game's other fields are only handed back to it. */
export interface Verdict {
  divergedAtTick: number | null;
}
