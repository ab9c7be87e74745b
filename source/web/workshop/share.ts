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
    field.select();
    // A classroom's plain http site has no navigator.clipboard, and an app's browser may refuse it.
    const isCopied = await new Promise((resolve) => resolve(navigator.clipboard.writeText(link))).then(
      () => true,
      () => document.execCommand("copy"),
    );
    note.textContent = isCopied ? say("copied") : word("copyByHand");
  };
  element("share-dialog", HTMLDialogElement).showModal();
}
