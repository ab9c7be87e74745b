// The marks as CSV, as source/course/tools/grade.py writes them.
import { phrase, type Verdict } from "../lab/verdict";
import { asText, csvOfRows } from "./csv";
import type { Paper } from "./papers";

const columns = ["student", "task", "status", "passed", "claims", "file", "line", "cause"];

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
  return csvOfRows([columns, ...rows]);
}
