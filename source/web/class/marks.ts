// The marks as CSV, as source/course/tools/grade.py writes them.
import { phrase, type Verdict } from "../lab/verdict";
import type { Paper } from "./papers";

const columns = ["student", "task", "status", "passed", "claims", "file", "line", "cause"];

/** A spreadsheet would run =1+1, drop the zeros of 007, and take 3-12 or May 5 for a date. */
function asText(cell: string): string {
  const isName = /^(\p{L}|\p{Nd}{5,}[ _-]?((?![eE])\p{L}){2})/u.test(cell); // Or a student's number, and then a name.
  const isValue = /^(true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/., \d]*\d)$/i.test(cell);
  return (isName && !isValue) || !cell ? cell : `'${cell}`;
}

export const passedIn = ({ claims }: Verdict): number => claims.filter(({ holds }) => holds).length;

export const noteOnOthers = ({ file, others }: Paper): string =>
  others.length > 0 ? phrase(file ? "other versions" : "unopened", others.slice(0, 5).join(", ")) : "";

function causesOf(paper: Paper, verdict: Verdict): string[] {
  const error = /error: (.*)/.exec(verdict.compiler)?.[1];
  const failed = verdict.claims.find(({ holds }) => holds === false);
  const cause = `${verdict.cause} ${verdict.slip}`.trim();
  if (paper.isUntouched) return [phrase("untouched")];
  if (error) return [error, verdict.slip];
  return [failed && !cause ? phrase("failed claim", failed.text) : cause];
}

export function csvOf(marks: [Paper, Verdict][]): string {
  const rows = marks.map(([paper, verdict]) => [
    asText(paper.student),
    paper.task.name,
    verdict.status,
    passedIn(verdict),
    verdict.claims.length,
    asText(paper.file?.name ?? ""),
    verdict.place?.line ?? "",
    asText([...causesOf(paper, verdict), noteOnOthers(paper)].filter(Boolean).join(" | ")),
  ]);
  const quoted = (cell: string): string => (/[",\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  // Excel takes CSV for UTF-8 only after a byte order mark.
  return `\ufeff${[columns, ...rows].map((row) => `${row.map(String).map(quoted).join()}\r\n`).join("")}`;
}
