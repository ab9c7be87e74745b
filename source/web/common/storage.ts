// The browser's small storage, which answers at once. It may be full, or refused altogether.
const prefix = "hit-ufo/";

/** Returns whether it was kept. With no text, it is removed. */
export function keep(name: string, text?: string): boolean {
  try {
    if (text === undefined) localStorage.removeItem(prefix + name);
    else localStorage.setItem(prefix + name, text);
    return true;
  } catch {
    return false;
  }
}

export function kept(name: string): string | undefined {
  try {
    return localStorage.getItem(prefix + name) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keptNames(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
  } catch {
    return [];
  }
}

/** Hears what other tabs keep. */
export function onKeptElsewhere(listener: (name: string) => void): void {
  addEventListener("storage", ({ key }) => key?.startsWith(prefix) && listener(key.slice(prefix.length)));
}
