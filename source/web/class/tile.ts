// One game of the gallery, as it is shown and as a row of a spreadsheet. Its words are a student's, and stay text.
import { make } from "../common/dom";
import { currentLanguage, say } from "../common/words";
import type { Figures, Problem } from "../game/answers";
import { siteFolder } from "../game/pack";
import { asText } from "./csv";
import { bots, longestGameMinutes, type Review } from "./judge";
import { word } from "./words";

const clipped = (text: string, length: number): string =>
  text.length > length ? `${[...text.slice(0, length)].slice(0, -1).join("")}…` : text;
const lineOf = ({ line, cause }: Problem): string => clipped(line > 0 ? `${say("line", line)}: ${cause}` : cause, 400);
const countOf = ({ problems }: Review, kind: Problem["severity"]): number =>
  problems.filter(({ severity }) => severity === kind).length;
const medianOf = ({ scores }: Figures): number => [...scores].sort((a, b) => a - b)[scores.length >> 1] ?? 0;
const secondsOf = ({ ticks, scores }: Figures): number => Math.round(ticks / 60 / scores.length);
const playedIn = ({ figures = [] }: Review): Figures[] => figures.filter(({ excuse }) => !excuse);

const isEndless = ({ figures = [] }: Pick<Review, "figures">): boolean => figures.some(({ cutShort }) => cutShort > 0);

function noteOnBots({ figures = [] }: Review): string {
  // Its middle line says why.
  if (figures[0]?.excuse) return `${word("botsCannot")} ${figures[0].excuse.trim().split("\n").at(-2)}`;
  return isEndless({ figures }) ? word("endless", longestGameMinutes) : "";
}

function tableOf(review: Review): HTMLElement | string {
  const lineIn = (cells: string[], tag: "td" | "th"): HTMLElement =>
    make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));
  const rows = playedIn(review).map((one, at) =>
    lineIn(
      [
        word(`bot_${bots[at] ?? "casual"}`),
        `${one.completed} / ${one.scores.length}`,
        String(medianOf(one)),
        word("secondsEach", secondsOf(one)),
      ],
      "td",
    ),
  );
  return rows.length === 0
    ? ""
    : make("table", {}, lineIn([word("whichBot"), word("won"), word("medianScore"), word("length")], "th"), ...rows);
}

function problemsOf(review: Review): HTMLElement {
  const [errors, warnings] = [countOf(review, "error"), countOf(review, "warning")];
  if (errors + warnings === 0) return make("p", { className: "fine" }, word("noProblems"));
  const items = review.problems
    .slice(0, 20)
    .map((one) => make("li", { className: one.severity }, lineOf(one), make("small", {}, clipped(one.mend, 200))));
  const summary = make(
    "summary",
    { className: errors > 0 ? "error" : "warning" },
    word("problemCounts", errors, warnings),
  );
  return make("details", { open: errors > 0 }, summary, make("ul", {}, ...items));
}

export function tileOf(sender: string, review?: Review): HTMLElement {
  const linkTo = (page: string, className: string, label: string): HTMLElement => {
    const link = make(
      "a",
      {
        className,
        target: "_blank",
        href: new URL(`${page}?lang=${currentLanguage()}${review?.fragment}`, siteFolder).href,
      },
      label,
    );
    link.dataset.sender = sender;
    return link;
  };
  const blank = !review ? word("waiting") : review.isPlayable ? word("noPicture") : word("cannotBePlayed");
  const tile = make(
    "article",
    {},
    review?.picture ? make("img", { src: review.picture, alt: "" }) : make("p", { className: "blank" }, blank),
    make("h3", {}, clipped(review?.name ?? "", 100)),
    make("p", { className: "notes sender" }, clipped(sender, 200)),
  );
  if (!review) return tile;
  tile.append(
    make("p", {}, clipped(review.description, 200)),
    problemsOf(review),
    tableOf(review),
    make("p", { className: "notes" }, review.isPlayable && !review.figures ? word("botsWaiting") : noteOnBots(review)),
    make(
      "footer",
      {},
      review.isPlayable ? linkTo("index.html", "button primary", word("play")) : "",
      review.fragment ? linkTo("workshop/index.html", "button", word("openCopy")) : "",
    ),
  );
  return tile;
}

export const columns = (): string[] => [
  ...(["from", "name", "status", "errors", "warnings"] as const).map((name) => word(`column_${name}`)),
  ...bots.flatMap((bot) =>
    (["games", "won", "score", "seconds"] as const).map((figure) => word(`column_${figure}`, word(`bot_${bot}`))),
  ),
  word("column_note"),
  word("column_problems"),
];

export function rowOf(sender: string, review: Review): (string | number)[] {
  const figures = bots.flatMap((_, at): (string | number)[] => {
    const one = playedIn(review)[at];
    return one ? [one.scores.length, one.completed, medianOf(one), secondsOf(one)] : ["", "", "", ""];
  });
  const [errors, warnings] = [countOf(review, "error"), countOf(review, "warning")];
  return [
    ...[
      asText(clipped(sender, 200)),
      asText(clipped(review.name, 100)),
      word(errors > 0 ? "status_broken" : isEndless(review) ? "status_endless" : "status_ok"),
      errors,
      warnings,
    ],
    ...figures,
    ...[asText(noteOnBots(review)), asText(review.problems.slice(0, 20).map(lineOf).join(" | "))],
  ];
}
