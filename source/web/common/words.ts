// The page's own words, in the game's language. `data-say` names an element's text, and
// `data-label` its name for a screen reader and its tooltip. `data-hint` is a tooltip alone.
import { chinese, english } from "./strings";

export type Language = "en" | "zh";
export type Phrase = keyof typeof english;

/** From `?lang=`. */
export const askedLanguage = /^(en|zh)/i
  .exec(new URLSearchParams(location.search).get("lang") ?? "")?.[0]
  .toLowerCase() as Language | undefined;

let language: Language = "en";

export const currentLanguage = (): Language => language;

type Say<Name> = (phrase: Name, ...values: (string | number)[]) => string;
const phrases: Record<Language, Record<string, string>> = { en: english, zh: chinese };

/** Each {} takes the next value. */
export const say: Say<Phrase> = (phrase, ...values) =>
  (phrases[language][phrase] ?? "").replaceAll("{}", () => String(values.shift()));

/** For words that the game's own page need not download. */
export function addPhrases<Name extends string>(pairs: Record<Name, [english: string, chinese: string]>): Say<Name> {
  for (const [name, pair] of Object.entries<[string, string]>(pairs)) [phrases.en[name], phrases.zh[name]] = pair;
  return say as Say<string>;
}

export function setLanguage(chosen: Language): void {
  language = chosen;
  document.documentElement.lang = chosen === "zh" ? "zh-CN" : "en";
  document.title = say(document.documentElement.dataset.title as Phrase);
  for (const node of document.querySelectorAll<HTMLElement>("[data-say]"))
    node.textContent = say(node.dataset.say as Phrase);
  for (const node of document.querySelectorAll<HTMLElement>("[data-label]")) {
    node.ariaLabel = say(node.dataset.label as Phrase);
    if (node instanceof HTMLButtonElement) node.title = node.ariaLabel;
  }
  for (const node of document.querySelectorAll<HTMLElement>("[data-hint]"))
    node.title = say(node.dataset.hint as Phrase);
  dispatchEvent(new Event("newlanguage"));
}

/** Until the game has read the player's choice. */
export function guessLanguage(): void {
  setLanguage(askedLanguage ?? (navigator.language.startsWith("zh") ? "zh" : "en"));
}

export function onNewLanguage(listener: () => void): void {
  addEventListener("newlanguage", listener);
}
