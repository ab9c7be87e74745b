import { isPresetName, isSoundName, type Design } from "../common/design";
import { element, make } from "../common/dom";
import { say } from "../common/words";
import { addressOfPicture } from "../game/pictures";

/** A photo is dear to turn into an address. */
const addresses = new WeakMap<Uint8Array, string>();

const listening = new Audio();

function addressOf(bytes: Uint8Array): string {
  if (!addresses.has(bytes)) addresses.set(bytes, addressOfPicture(bytes));
  return addresses.get(bytes) ?? "";
}

function previewOf(name: string, bytes: Uint8Array<ArrayBuffer>): HTMLElement | string {
  if (!isSoundName(name)) return isPresetName(name) ? "" : make("img", { src: addressOf(bytes), alt: "" });
  const label = say("listen", name);
  const button = make("button", { className: "listen", ariaLabel: label, title: label }, "▶");
  button.onclick = (): void => {
    const wasPlaying = !listening.paused && listening.title === name;
    URL.revokeObjectURL(listening.src);
    if (wasPlaying) return listening.pause();
    Object.assign(listening, { title: name, src: URL.createObjectURL(new Blob([bytes])) });
    // One that is damaged is among the problems.
    listening.play().catch(() => undefined);
  };
  return button;
}

export function showPictures(design: Design, onRemove: (name: string) => void): void {
  listening.pause();
  const items = [...design.files].map(([name, bytes]) =>
    make(
      "li",
      {},
      previewOf(name, bytes),
      make("code", {}, name),
      make(
        "button",
        { ariaLabel: say("remove", name), title: say("remove", name), onclick: () => onRemove(name) },
        "×",
      ),
    ),
  );
  element("picture-list").replaceChildren(...items);
}
