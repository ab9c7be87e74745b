// The dialog in which a colour, a picture or a sound is picked.
import { element, make } from "../common/dom";
import type { Choice } from "./choices";
import { stopListening } from "./previews";
import { word } from "./words";

export const pickedNouns = ["colour", "picture", "backdrop", "sound", "music", "cue", "icon"] as const;
export type PickedNoun = (typeof pickedNouns)[number];

/** The arrow keys go to the nearest button that way. */
function moveFocus(event: KeyboardEvent, buttons: HTMLElement[]): void {
  const [right, down] =
    { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] ?? [];
  if (right === undefined || down === undefined) return;
  const from = (event.target as HTMLElement).getBoundingClientRect();
  const ways = buttons.map((button) => {
    const { x, y } = button.getBoundingClientRect();
    const [ahead, aside] = [(x - from.x) * right + (y - from.y) * down, (x - from.x) * down + (y - from.y) * right];
    return { button, distance: ahead > 1 ? ahead + 10 * Math.abs(aside) : Infinity };
  });
  const [nearest] = ways.filter(({ distance }) => distance < Infinity).sort((a, b) => a.distance - b.distance);
  nearest?.button.focus();
  event.preventDefault();
}

/** Returns the name that was picked, or "". */
export async function pick(noun: PickedNoun, choices: Choice[], current: string): Promise<string> {
  const dialog = element("picker", HTMLDialogElement);
  const items = choices.map(({ name, look, listen }) => {
    const isCurrent = name.toLowerCase() === current.toLowerCase();
    const button = make(
      "button",
      { value: name, ariaCurrent: String(isCurrent), autofocus: isCurrent },
      look?.() ?? "",
      make("span", {}, name),
    );
    if (name === "none") button.append(make("small", {}, word("silence")));
    const play =
      listen &&
      make("button", { type: "button", className: "listen", ariaLabel: word("listen", name), onclick: listen }, "▶");
    return make("div", {}, play ?? "", button);
  });
  const list = element("choices");
  list.replaceChildren(...items);
  list.dataset.noun = noun;
  list.onkeydown = (event): void => moveFocus(event, [...list.querySelectorAll("button")]);
  element("picker-title").textContent = word(`pick_${noun}`);

  const other = element("other-colour", HTMLInputElement);
  (other.parentElement as HTMLElement).hidden = noun !== "colour" && noun !== "backdrop";
  other.value = /^#[\da-f]{6}$/i.test(current) ? current : "#ffffff";
  other.onchange = (): void => dialog.close(other.value);

  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  stopListening();
  return dialog.returnValue;
}
