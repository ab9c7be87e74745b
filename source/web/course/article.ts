// Brings a page's text to life: listings get colours, names get links, and commands become buttons.
import { make, reportingErrors } from "../common/dom";
import { currentLanguage } from "../common/words";
import { highlighted, linked } from "./listing";
import type { Side, Tab } from "./side";
import { nameOfVersion } from "./trial";
import { word } from "./words";

/** What does in the page what that command does on a desktop. */
function controlFor(command: string, side: Side): HTMLElement | undefined {
  const button = (tab: Tab, text: string, work?: () => unknown): HTMLElement | undefined => {
    const onclick = (): void => reportingErrors(() => (side.reveal(tab), work?.()));
    return side.tasks.has(tab) ? make("button", { className: "command", title: command, onclick }, text) : undefined;
  };
  const [, verb, name = "", options = ""] = /^\.\/run (stage|tour|example|debug play) (\w+)(.*)/.exec(command) ?? [];
  const stage = side.tasks.get("stage");
  if (verb === "debug play" && options.includes("--inspect"))
    return make("a", { href: `../index.html?preset=${name}&lang=${currentLanguage()}` }, word("theGameOf", name));
  if (verb === "example" && name === "catch")
    return button("exercise", `▶ ${word("thisButton")}`, () => side.bench.run());
  if (verb !== "stage" && verb !== "tour") return undefined;
  if (options.includes("--check"))
    return button(stage ? "stage" : "exercise", `✓ ${word("thisButton")}`, () => side.bench.check());
  if (options.includes("--try")) return button("experiment", word("run"), () => side.bench.run());
  if (!stage) return button("debugger", word("theDebugger"));

  const naive = options.includes("--naive") ? Number(/--naive (\d)/.exec(options)?.[1] ?? 1) : 0;
  const hertz = Number(/--display (\d+)/.exec(options)?.[1] ?? 0);
  const version = naive ? nameOfVersion(stage, naive) : word("theStage", name);
  return button("stage", `▶ ${hertz ? word("atHertz", version, hertz) : version}`, () => side.bench.run(naive, hertz));
}

/** `near` is as for definitionOf. */
export function enliven(article: HTMLElement, near: string, side: Side): void {
  for (const listing of article.querySelectorAll("pre")) {
    // "From FILE:" stands before it.
    const file = listing.previousElementSibling?.querySelector("a:only-child")?.getAttribute("href")?.slice(1);
    const lines = highlighted(listing.textContent, listing.dataset.kind ?? "", file?.includes(".") ? file : near);
    listing.replaceChildren(...lines.flatMap((line) => [...line, "\n"]));
    for (const link of listing.querySelectorAll("a")) link.tabIndex = -1;
  }
  for (const code of article.querySelectorAll(":not(a) > code")) {
    const control = controlFor(code.textContent, side);
    if (control) code.replaceWith(control);
    else code.replaceChildren(...linked(code.textContent, near));
  }
}
