import { base64Of } from "../common/base64";
import { isPresetName, type Design } from "../common/design";
import { element, make } from "../common/dom";
import { say } from "../common/words";

/** An SVG that is shown this way runs no script and fetches nothing, even in a tab of its own. */
export function addressOfPicture(name: string, bytes: Uint8Array): string {
  return `data:image/${/\.svg$/i.test(name) ? "svg+xml" : "png"};base64,${base64Of(bytes)}`;
}

export function showPictures(design: Design, onRemove: (name: string) => void): void {
  const items = [...design.files].map(([name, bytes]) =>
    make(
      "li",
      {},
      isPresetName(name) ? "" : make("img", { src: addressOfPicture(name, bytes), alt: "" }),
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
