// Puts an outcome into the words of source/course/tools/verdict.py, in the page's language.
import { currentLanguage } from "../common/words";
import type { Outcome } from "./lab";
import type { Run } from "./runner.worker";
import { course, type Task } from "./tasks";
import { labWord } from "./words";

export type Status = "passed" | "failed" | "crashed" | "hung" | "unbuilt" | "missing";

export interface Place {
  file: string;
  line: number;
  /** In bytes, from 1. */
  column?: number;
}

export interface Problem extends Place {
  severity: "error" | "warning";
  message: string;
  /** The same in plain words, if it is a usual slip. */
  slip: string;
}

export interface Verdict {
  status: Status;
  /** `holds` is undefined if the program never got so far. */
  claims: { text: string; holds?: boolean; seen: string }[];
  cause: string;
  slip: string;
  place?: Place & { code: string };
  problems: Problem[];
  compiler: string;
  output: string;
}

const inLanguage = ([english, chinese]: string[]): string => (currentLanguage() === "zh" ? chinese : english) ?? "";

/** One of the desktop's own. */
export const phrase = (name: string, ...values: (string | number)[]): string =>
  inLanguage(course.phrases[name] ?? []).replaceAll("{}", () => String(values.shift()));

function slipIn(report: string): string {
  for (const [pattern, ...words] of course.slips) {
    const found = new RegExp(pattern).exec(report);
    if (found) return inLanguage(words).replace("{}", () => found.slice(1).find(Boolean) ?? "");
  }
  return "";
}

function placesIn(text: string): Place[] {
  return [...text.matchAll(/^\/answer\/([^:\n]+):([1-9]\d*)(?::(\d+))?/gm)].map(([, file = "", line, column]) => ({
    file,
    line: Number(line),
    column: Number(column ?? 1),
  }));
}

/** Each error or warning, with its notes. One inside a library is placed at the student's line that led there. */
function messagesOf(said: string): string[] {
  const text = said.replace(
    /^(In file included from|\d+ (warning|error)s? .*generated|fatal error: too many).*\n/gm,
    "",
  );
  const messages = text.split(/^(?=\S+ (?:fatal )?(?:error|warning): )/m).filter((message) => message.trim());
  const isError = (message: string): boolean => !/^\S+ warning: /.test(message);
  // Chinese punctuation draws a warning, and only then an error that says nothing of it.
  const comesFirst = (message: string): boolean => isError(message) || message.includes("<U+");
  return [...messages.filter(comesFirst), ...messages.filter((message) => !comesFirst(message))];
}

function problemsOf(messages: string[]): Problem[] {
  return messages.flatMap((text) => {
    const [place] = placesIn(text);
    const [, kind, message = ""] = /(error|warning): (.*)/.exec(text) ?? [];
    return place ? [{ ...place, severity: kind === "error" ? kind : "warning", message, slip: slipIn(text) }] : [];
  });
}

export function blankVerdict(task: Task, status: Status, cause: string): Verdict {
  const claims = task.claims[currentLanguage()].map((text) => ({ text, seen: "" }));
  return { status, claims, cause, slip: "", problems: [], compiler: "", output: "" };
}

function verdictOfRun(task: Task, run: Run, isPlay: boolean): Verdict {
  const verdict = { ...blankVerdict(task, "crashed", ""), output: run.output };
  if (isPlay) verdict.claims = [];
  const marks = [...run.results.matchAll(/^\d+\t(?:(.+)\t(.+)\t(.*))?$/gm)];
  for (const [number, claim] of verdict.claims.slice(0, marks.length).entries()) {
    const [, english = "", chinese = "", seen = ""] = marks[number] ?? [];
    claim.holds = run.proven.includes(number);
    claim.seen = `${inLanguage([english, chinese])} ${seen}`.trim();
  }

  const hang = isPlay ? labWord("frameHangs", course.limits.runSeconds) : phrase("hang", course.limits.runSeconds);
  if (run.ending?.hasHung) return { ...verdict, status: "hung", cause: hang };
  const isWhole = marks.length === verdict.claims.length;
  const hasCrashed = /Sanitizer/.test(run.errors) || (run.ending?.exitCode ?? 0) > 128;
  if (isPlay ? !hasCrashed : run.ending?.exitCode === 0 && isWhole) {
    const hasPassed = !run.ending?.exitCode && verdict.claims.every(({ holds }) => holds);
    return { ...verdict, status: hasPassed ? "passed" : "failed", output: run.output + run.errors };
  }
  for (const [pattern, name] of course.causes) {
    const found = new RegExp(pattern).exec(run.errors);
    if (!found) continue;
    const status = name === "leak" && isWhole ? "failed" : "crashed";
    return { ...verdict, status, cause: phrase(name, ...found.slice(1).filter(Boolean)) };
  }
  const assertion = /^Assertion .*/m.exec(run.errors)?.[0] ?? "";
  return { ...verdict, cause: phrase(hasCrashed ? "crash" : "exit"), output: run.output + assertion };
}

/** The innermost call, or in an endless recursion the most frequent. */
function placeOfEnd(lines: string, cause: string): Place | undefined {
  const places = placesIn(lines);
  const count = (place: Place): number => places.filter(({ line }) => line === place.line).length;
  if (cause === phrase("recursion")) return [...places].sort((a, b) => count(b) - count(a))[0];
  return cause && cause !== phrase("exit") ? places[0] : undefined;
}

/** A game that is played has no claims, and passes unless it goes wrong. */
export function verdictOf(task: Task, { said, run, lines, texts }: Outcome, isPlay = false): Verdict {
  const cause = said ? phrase("unbuilt") : phrase("slow build", course.limits.buildSeconds);
  const verdict = run ? verdictOfRun(task, run, isPlay) : blankVerdict(task, "unbuilt", cause);
  const messages = messagesOf(said);
  const problems = problemsOf(messages);
  const [inYaml = "", file = "", line] = /(\w+\.yaml):(\d+).*/.exec(run?.ending?.exitCode ? run.errors : "") ?? [];
  const placeInYaml = file in texts ? { file, line: Number(line) } : undefined;
  const place = run ? (placeInYaml ?? placeOfEnd(lines ?? "", verdict.cause)) : problems[0];
  const code = (place && texts[place.file]?.split("\n")[place.line - 1]?.trim()) ?? "";
  if (run && place) problems.push({ ...place, severity: "error", message: verdict.cause || inYaml, slip: "" });
  const shortened = (text: string): string => text.trimEnd().split("\n").slice(0, 30).join("\n").slice(0, 6000);
  return {
    ...verdict,
    slip: slipIn(`${run ? said + inYaml : (messages[0] ?? "")}\n${code}`),
    place: place && { ...place, code },
    problems,
    compiler: shortened(messages.join("").replace(/\/answer\/|\/include\/(game|libraries|system)\/|::__2/g, "")),
    output: shortened(verdict.output),
  };
}
