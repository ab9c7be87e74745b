// Shows a verdict, to a student and to a teacher alike. All of it goes into the page as text.
import { make } from "../common/dom";
import { phrase, type Place, type Verdict } from "./verdict";

/** `this` becomes code. */
function prose(className: string, text: string): HTMLElement[] {
  const parts = text.split("`").map((part, index) => (index % 2 ? make("code", {}, part) : part));
  return text ? [make("p", { className }, ...parts)] : [];
}

function quoted(heading: string, text: string): HTMLElement[] {
  return text ? [make("h4", {}, phrase(heading)), make("pre", { tabIndex: 0 }, text)] : [];
}

function claimOf({ text, holds, seen }: Verdict["claims"][number]): HTMLElement {
  const state = holds === undefined ? "not reached" : holds ? "holds" : "fails";
  const mark = make(
    "b",
    { role: "img", ariaLabel: phrase(state).trim() },
    { holds: "✓", fails: "✗", "not reached": "–" }[state],
  );
  return make("li", { className: state.replace(" ", "-") }, mark, make("span", {}, text, make("small", {}, seen)));
}

/** Plain words come first, and the compiler's own last. */
export function reportOf(verdict: Verdict, goTo: (place: Place) => void): HTMLElement[] {
  const { place, status, claims } = verdict;
  const where = place && [phrase("at", place.line, place.file), make("code", {}, place.code)];
  const hasRun = status !== "unbuilt" && status !== "missing" && claims.length > 0;
  return [
    ...prose("cause", verdict.cause),
    ...prose("slip", verdict.slip),
    ...(where ? [make("button", { className: "place", onclick: () => goTo(place) }, ...where)] : []),
    ...(hasRun ? [make("ul", { className: "claims" }, ...claims.map(claimOf))] : []),
    ...quoted("printed", verdict.output),
    ...quoted("compiler", verdict.compiler),
  ];
}
