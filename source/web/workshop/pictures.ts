import { isPresetName, type Design } from "../common/design";
import { element, make } from "../common/dom";
import { say } from "../common/words";
import { addressOfPicture } from "../game/pictures";

/** A photo is dear to turn into an address. */
const addresses = new WeakMap<Uint8Array, string>();

function addressOf(bytes: Uint8Array): string {
  if (!addresses.has(bytes)) addresses.set(bytes, addressOfPicture(bytes));
  return addresses.get(bytes) ?? "";
}

export function showPictures(design: Design, onRemove: (name: string) => void): void {
  const items = [...design.files].map(([name, bytes]) =>
    make(
      "li",
      {},
      isPresetName(name) ? "" : make("img", { src: addressOf(bytes), alt: "" }),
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
