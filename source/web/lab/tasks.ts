// What source/course/tools/publish.py writes down of the tasks, so that a page and a desktop share one set of rules.
import type { Language } from "../common/words";

/** A student's files, by name. */
export type Texts = Record<string, string>;
export type Files = Record<string, Uint8Array>;

export interface Task {
  /** Such as 04, A1 or S3. An experiment's is its lesson's, or else its page's, after "try-". */
  name: string;
  /** As in tools/tasks.py. */
  use: "read" | "included" | "stand_in" | "step" | "rule" | "stage" | "experiment";
  folder: string;
  /** The main one comes first. */
  files: string[];
  /** The function to change in a file of the game, or else "". */
  opensAt: string;
  title: Record<Language, string>;
  claims: Record<Language, string[]>;
  /** The C++ that includes the answer. If it is the check, it names `proof`. */
  checkedBy: string;
  /** The C++ with a `main` that includes the answer, if it can be played. */
  playedBy: string;
  /** A stage's differences. Each, undone, gives a naive version. */
  cures: string[];
  libraries: string[];
}

export interface Course {
  tasks: Task[];
  phrases: Record<string, [english: string, chinese: string]>;
  causes: [pattern: string, phrase: string][];
  slips: [pattern: string, english: string, chinese: string][];
  proof: string;
  seenByPlayer: string[];
  passedOver: string;
  archives: string[];
  limits: { buildSeconds: number; runSeconds: number; largestKib: number; innerZips: number; innerZipMib: number };
}

/** Written in by the build. */
declare const COURSE: Course;
export const course = COURSE;

export const taskNamed = (name: string): Task | undefined => course.tasks.find((task) => task.name === name);
