// What tools/course.ts writes when the site is built, and the course's page reads.
import type { Language } from "../common/words";

export interface Frame {
  function: string;
  file: string;
  line: number;
}

/** A value is empty until it is set. */
export type Values = [name: string, value: string][];

/** The moment before one line runs, as source/course/debugger/recorder.py wrote it down. */
export interface Step {
  /** From 1. */
  stop: number;
  /** The innermost call comes first. */
  stack: Frame[];
  values: Values;
  /** Null while there is no scene. */
  tick: number | null;
  pictures: Partial<Record<Language, string>>;
}

/** Its advice, its question and its choices are HTML. */
export interface Stop {
  function: string;
  change: string;
  advice: string;
  /** What to predict before it, if anything. */
  question: string;
  choices: string[];
  rightChoice: number;
  /** How many of a step's first values the lesson asks for. */
  watched: number;
}

export interface Recording {
  stops: Stop[];
  steps: Step[];
  /** At each stop, those of each caller. */
  callers: Values[][];
}

export interface Page {
  title: string;
  html: string;
  recording?: Recording;
}

/** Addresses count from the top of the site. */
export interface Contents {
  /** Under the English file's path, without docs/ and .md. */
  pages: Record<string, Record<Language, string>>;
  menu: { id: string; title: Record<Language, string> }[];
}
