// The language of the course and of the class's page: the address's, or else the last chosen, or else the browser's.
import { onClick } from "../common/dom";
import { keep, kept } from "../common/storage";
import { askedLanguage, currentLanguage, guessLanguage, onNewLanguage, setLanguage } from "../common/words";

function putInAddress(): void {
  const address = new URL(location.href);
  address.searchParams.set("lang", currentLanguage());
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}

export function setUpLanguage(onSwitch: () => unknown): void {
  onNewLanguage(() => {
    for (const link of document.querySelectorAll<HTMLAnchorElement>("header a[href*='index.html']"))
      link.search = `lang=${currentLanguage()}`;
  });
  const chosen = kept("course-language");
  if (!askedLanguage && (chosen === "en" || chosen === "zh")) setLanguage(chosen);
  else guessLanguage();

  addEventListener("popstate", () => new URLSearchParams(location.search).has("lang") && putInAddress());
  onClick("language", () => {
    setLanguage(currentLanguage() === "en" ? "zh" : "en");
    keep("course-language", currentLanguage());
    putInAddress();
    return onSwitch();
  });
}
