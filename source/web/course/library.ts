// Fetches the course's files. Their HTML was made from this project when the site was built.
import { make } from "../common/dom";
import { say } from "../common/words";
import type { Contents } from "./contents";

declare const CONTENTS: Contents;
export const contents = CONTENTS;

const fetched = new Map<string, unknown>();

export async function load<Content>(address: string): Promise<Content> {
  if (location.protocol === "file:") throw new Error(say("courseNeedsServer"));
  if (!fetched.has(address)) {
    try {
      const response = await fetch(`../${address}`);
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      fetched.set(address, await response.json());
    } catch (cause) {
      throw new Error(say("notFetched", address, (cause as Error).message), { cause });
    }
  }
  return fetched.get(address) as Content;
}

export const loadSource = (path: string): Promise<string[]> => load(contents.sources[path] ?? "");

/** Only for the HTML that the site's build makes of our own pages and source, and never for a user's text. */
export function showBuilt(place: HTMLElement, html: string): HTMLElement {
  // eslint-disable-next-line no-restricted-properties
  place.innerHTML = html;
  return place;
}

export const listingOf = (lines: string[]): HTMLElement =>
  make("ol", { className: "listing" }, ...lines.map((line) => showBuilt(make("li", {}), line)));
