// Fetches the course's pages. Their HTML was made from this project when the site was built.
import { say } from "../common/words";
import { siteFolder } from "../game/pack";
import type { Contents, Page } from "./contents";

declare const CONTENTS: Contents;
export const contents = CONTENTS;

const fetched = new Map<string, Page>();

export async function loadPage(address: string): Promise<Page> {
  try {
    if (!fetched.has(address)) {
      const response = await fetch(new URL(address, siteFolder));
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      fetched.set(address, (await response.json()) as Page);
    }
    return fetched.get(address) as Page;
  } catch (cause) {
    throw new Error(say("notFetched", address, (cause as Error).message), { cause });
  }
}

/** Only for the HTML that the site's build makes of our own pages, and never for a user's text. */
export function showBuilt(place: HTMLElement, html: string): HTMLElement {
  // eslint-disable-next-line no-restricted-properties
  place.innerHTML = html;
  return place;
}
