import { element, make } from "../common/dom";
import { say, type Phrase } from "../common/words";
import type { Problem } from "../game/bridge";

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

export function showProblems(problems: Problem[], verdict: Phrase | undefined, goTo: (problem: Problem) => void): void {
  const items = problems.map((problem) =>
    make(
      "li",
      { className: problem.severity },
      make(
        "button",
        { onclick: () => goTo(problem) },
        make("b", {}, problem.line > 0 ? say("line", problem.line) : ""),
        make("span", {}, problem.cause, make("small", {}, problem.mend)),
      ),
    ),
  );
  element("problem-list").replaceChildren(...items);
  element("verdict").textContent = verdict ? say(verdict) : "";
  const count = element("problem-count");
  count.textContent = problems.length > 0 ? String(problems.length) : "";
  element("problems").dataset.worst = count.dataset.worst = problems[0]?.severity ?? "none";
}
