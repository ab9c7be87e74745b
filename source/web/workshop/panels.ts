import { element, make } from "../common/dom";
import { say } from "../common/words";
import type { Problem } from "../game/answers";
import { word, type Word } from "./words";

export function setUpTabs(): void {
  const tabs = [...document.querySelectorAll<HTMLElement>("[role=tab]")];
  for (const [place, tab] of tabs.entries()) {
    tab.addEventListener("click", () => {
      for (const other of tabs) {
        other.ariaSelected = String(other === tab);
        element(other.getAttribute("aria-controls") ?? "").hidden = other !== tab;
      }
    });
    tab.addEventListener("keydown", ({ key }) => {
      if (key === "ArrowLeft" || key === "ArrowRight")
        tabs.at((place + (key === "ArrowLeft" ? -1 : 1)) % tabs.length)?.focus();
    });
  }
}

export function showProblems(problems: Problem[], verdict: Word | undefined, goTo: (problem: Problem) => void): void {
  const itemOf = (problem: Problem): HTMLElement =>
    make(
      "li",
      { className: problem.severity },
      make(
        "button",
        { onclick: () => goTo(problem) },
        make("b", {}, problem.line > 0 ? say("line", problem.line) : ""),
        make("span", {}, problem.cause, make("small", {}, problem.mend)),
      ),
    );
  element("problem-list").replaceChildren(...problems.map(itemOf));
  element("verdict").textContent = verdict ? word(verdict) : "";
  // It shows beside the tasks too.
  element("first-problem").replaceChildren(...problems.slice(0, 1).map(itemOf));
  const count = element("problem-count");
  count.textContent = problems.length > 0 ? String(problems.length) : "";
  element("problems").dataset.worst = count.dataset.worst = problems[0]?.severity ?? "none";
}
