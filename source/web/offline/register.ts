import { siteFolder } from "../game/pack";

/** A browser allows it only where the host has https. */
export function keepForOffline(what: "game" | "all"): void {
  navigator.serviceWorker
    ?.register(new URL("offline.js", siteFolder))
    .then(({ installing, waiting, active }) => (installing ?? waiting ?? active)?.postMessage(what))
    .catch(() => undefined);
}
