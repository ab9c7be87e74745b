// The fragment names a page or a source file, as in #tour/04-actions:exercise&stop=3.2 or #search&for=Pool.

export interface Address {
  id: string;
  /** Or a source file's line. */
  heading: string;
  more: URLSearchParams;
}

export function addressIn(fragment: string): Address {
  const more = new URLSearchParams(`at=${fragment.slice(1)}`);
  const [id = "", heading = ""] = (more.get("at") ?? "").split(":");
  more.delete("at");
  return { id, heading, more };
}

/** With no new entry in the history. The entry is marked, so that Back and a reload are known for a return. */
export function amendAddress(changes: Record<string, string> = {}): void {
  const { more } = addressIn(location.hash);
  for (const [name, value] of Object.entries(changes))
    if (value) more.set(name, value);
    else more.delete(name);
  const fragment = [location.hash.replace(/&.*/, "") || "#", String(more)].filter(Boolean).join("&");
  try {
    history.replaceState("seen", "", fragment === "#" ? location.href : fragment);
  } catch {
    // Safari allows only so many in a minute.
  }
}

export const isReturn = (): boolean => history.state === "seen";
