// What the page's address says of the run to play, and the address that says it to a friend.
import { tell } from "../common/dom";
import { say } from "../common/words";
import type { Run, Status } from "../game/bridge";

/** People add these at the very end, after a second `?` or a link's fragment too. */
const valueOf = (name: string): string | undefined => new RegExp(`[?&]${name}=([^?&#]*)`).exec(location.href)?.[1];

function numberOf(name: string, least: number, most = Number.MAX_SAFE_INTEGER): number | undefined {
  const text = valueOf(name);
  if (text === undefined) return undefined;
  if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  tell(say("badNumber", name));
  return undefined;
}

export const askedPreset = (): string | undefined =>
  new URLSearchParams(location.search.replaceAll("?", "&")).get("preset") ?? undefined;

export const askedRun = (): Run => ({
  seed: numberOf("seed", 0),
  rank: numberOf("rank", 0, 1000),
  isDaily: valueOf("daily") === "1",
  beat: numberOf("beat", -Number.MAX_SAFE_INTEGER),
});

/** `game` is a built-in name, or the fragment that holds a design. */
export function challengeLink(game: string, { seed, rank, isDaily, score }: Status): string {
  const isDesign = game.startsWith("#");
  const link = new URL(location.pathname + (isDesign ? game : ""), location.href);
  link.search = new URLSearchParams({
    ...(isDesign ? {} : { preset: game }),
    seed: String(seed),
    ...(rank > 0 ? { rank: String(rank) } : {}),
    ...(isDaily ? { daily: "1" } : {}),
    beat: String(score),
  }).toString();
  return link.href;
}
