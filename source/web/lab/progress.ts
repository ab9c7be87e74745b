import { element } from "../common/dom";
import { compilerMegabytes } from "./lab";
import { labWord } from "./words";

/** What a Lab tells of the compiler's download. */
export function showCompilerProgress(share?: number): void {
  element("fetching").hidden = share === undefined;
  if (share === undefined) return;
  element("fetched", HTMLProgressElement).value = share;
  element("fetching-text").textContent =
    share < 1
      ? labWord("fetchingCompiler", Math.floor(share * compilerMegabytes), compilerMegabytes)
      : labWord("preparingCompiler");
}
