import { zipSync } from "fflate";
import { element, make } from "./dom";
import { say } from "./words";

/** The browsers inside these apps pass over a download in silence. */
const cannotDownload = /MicroMessenger|\bQQ\/|DingTalk|Weibo|AlipayClient/i;

/** A page is never told whether a download was saved, so nothing may count on it. */
export function download(name: string, content: string | Uint8Array<ArrayBuffer>, asText?: string): void {
  if (cannotDownload.test(navigator.userAgent))
    return offerText(typeof content === "string" ? content : (asText ?? ""));
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Marked as from Unix, or `unzip` would take a Chinese name for DOS's letters. */
export const zipOf = (files: Record<string, Uint8Array>): Uint8Array<ArrayBuffer> =>
  zipSync(files, { os: 3, attrs: 0o100644 << 16 });

function offerText(text: string): void {
  const field = make("textarea", { value: text, rows: 6, readOnly: true, ariaLabel: say("save") });
  const note = make("p", { role: "status" }, say("noDownloads"));
  const copy = make("button", { type: "button", className: "primary" }, say("copyText"));
  copy.onclick = (): void => {
    field.select();
    // These browsers have no navigator.clipboard.
    if (document.execCommand("copy")) note.textContent = say("copied");
  };
  const buttons = make("form", { method: "dialog" }, copy, make("button", {}, say("close")));
  const dialog = make("dialog", { id: "text-to-copy", onclose: () => dialog.remove() }, note, field, buttons);
  element("stage").append(dialog);
  dialog.showModal();
}
