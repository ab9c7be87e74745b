// The draft's own pictures and sounds.
import { isMediaName, isSoundName, type Design } from "../common/design";
import { element, make } from "../common/dom";
import type { Backstage } from "../game/backstage";
import { listenTo, pictureOf, stopListening } from "./previews";
import { word } from "./words";

function previewOf(name: string, bytes: Uint8Array<ArrayBuffer>): HTMLElement | string {
  if (!isSoundName(name)) return isMediaName(name) ? pictureOf(bytes) : "";
  const label = word("listen", name);
  return make("button", { className: "listen", ariaLabel: label, title: label, onclick: () => listenTo(bytes) }, "▶");
}

export function showPictures(design: Design, onRemove: (name: string) => void): void {
  stopListening();
  const items = [...design.files].map(([name, bytes]) =>
    make(
      "li",
      {},
      previewOf(name, bytes),
      make("code", {}, name),
      make(
        "button",
        { ariaLabel: word("remove", name), title: word("remove", name), onclick: () => onRemove(name) },
        "×",
      ),
    ),
  );
  element("picture-list").replaceChildren(...items);
}

/** Throws what the game's reader would say against the new files, if a preset named them after all the old. */
export async function refuseUnusable(added: Design["files"], old: Design["files"], checker: Backstage): Promise<void> {
  const stranger = [...added.keys()].find((name) => !isMediaName(name));
  if (stranger) throw new Error(word("notPicture", stranger));

  const files = new Map([...[...old].filter(([name]) => isMediaName(name) && !added.has(name)), ...added]);
  const rounds = [...files.keys()].map((name) => ({ speed: 0, [isSoundName(name) ? "music" : "backdrop"]: name }));
  const text = JSON.stringify({
    disks: { any: { color: "red" } },
    launchers: { any: { x: 0.5, y: 0.5, angle: 0 } },
    rounds,
  });
  const { problems } = await checker.check({ name: "files.yaml", text, files });
  const faults = problems.filter(
    ({ severity, cause }) => severity === "error" && [...added.keys()].some((name) => cause.includes(`'${name}'`)),
  );
  if (faults.length > 0)
    throw new Error([...faults.map(({ cause, mend }) => `${cause}\n${mend}`), word("notAdded")].join("\n\n"));
}
