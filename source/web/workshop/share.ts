import { copyFrom } from "../common/clipboard";
import type { Design } from "../common/design";
import { element } from "../common/dom";
import { fragmentOf } from "../common/link";
import { say } from "../common/words";
import { siteFolder } from "../game/pack";
import { word } from "./words";

export async function share(design: Design): Promise<void> {
  const link = new URL(`index.html${await fragmentOf(design)}`, siteFolder).href;
  const field = element("link", HTMLTextAreaElement);
  const note = element("link-note");
  field.value = element("try-link", HTMLAnchorElement).href = link;
  note.textContent = word(link.length > 2000 ? "longLink" : "linkLength", link.length);
  element("copy").onclick = async (): Promise<void> => {
    note.textContent = say((await copyFrom(field)) ? "copied" : "copyByHand");
  };
  element("share-dialog", HTMLDialogElement).showModal();
}
