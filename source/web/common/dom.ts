// Text reaches the page through textContent alone, so a preset's words can never become markup.
import { say } from "./words";

export function element(id: string): HTMLElement;
export function element<Kind extends Element>(id: string, kind: new () => Kind): Kind;
export function element(id: string, kind: new () => Element = HTMLElement): Element {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} '${id}'`);
  return found;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A message that waits to be read. */
export function showMessage(title: string, text: string, detail = ""): void {
  element("message-title").textContent = title;
  element("message-text").textContent = text;
  element("message-detail").textContent = detail;
  const dialog = element("message", HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
}

/** A message that passes. */
export function tell(text: string): void {
  const toast = make("p", {}, text);
  element("toasts").replaceChildren(toast);
  setTimeout(() => toast.remove(), 4000 + 50 * text.length);
}

/** In a player's words, with the reader's own in small print. */
export class DetailedError extends Error {
  constructor(
    message: string,
    readonly detail: string,
  ) {
    super(message);
  }
}

export function reportingErrors(work: () => unknown): void {
  new Promise((resolve) => resolve(work())).catch((error: Error) =>
    showMessage(say("failed"), error.message, error instanceof DetailedError ? error.detail : ""),
  );
}

export function onClick(id: string, work: () => unknown): void {
  element(id).addEventListener("click", () => reportingErrors(work));
}

/** Even where CSS lets nothing scroll, Chromium flings after a quick drag, and spends the next tap on stopping that. */
export function ownFingerDrags(target: EventTarget, signal?: AbortSignal): void {
  target.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false, signal });
}

/** Hears of files that are chosen with the button of that id. */
export function onChosenFiles(id: string, accept: string, work: (files: File[]) => unknown): void {
  const input = make("input", { type: "file", multiple: true, accept });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) reportingErrors(() => work(files));
  });
  onClick(id, () => input.click());
}

export function onDroppedFiles(work: (files: File[]) => unknown): void {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  const drop = (event: DragEvent): void => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    reportingErrors(() => work(files));
  };
  addEventListener("drop", drop, { capture: true });
}

/** Whether the person agrees. The safe answer has the focus. */
export async function confirmed(question: string, yes: string, no: string): Promise<boolean> {
  const buttons = [
    make("button", { className: "primary", autofocus: true }, no),
    make("button", { value: "yes" }, yes),
  ];
  const dialog = make(
    "dialog",
    { id: "question" },
    make("h2", {}, question),
    make("form", { method: "dialog" }, ...buttons),
  );
  element("stage").append(dialog);
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  return dialog.returnValue === "yes";
}
