// What the tests of the game's page share.
import { afterTicks, click, linkTo, open, stillTarget, until } from "./site.mjs";

export async function openStillTarget(context, text = stillTarget) {
  const page = await open(`index.html${linkTo(text)}`, context);
  await until(page, () => game.isPlaying && game.tick > 10);
  return page;
}

export async function shootTarget(page, score) {
  await afterTicks(page, 10);
  await click(page, 640, 360);
  await until(page, (wanted) => game.score === wanted, score);
}

export const profileOf = (page) => page.evaluate(() => localStorage.getItem("hit-ufo/profile.yaml") ?? "");

export async function pretendGpu(context) {
  await context.addInitScript(() => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return options?.failIfMajorPerformanceCaveat && !this.id
        ? { getExtension: () => null }
        : getContext.call(this, kind, options);
    };
  });
}

/** And waits, since a quick click at the same place would be taken for the rest of a double click. */
export async function resume(page) {
  await until(page, () => game.isPaused);
  await page.keyboard.press("Escape");
  await afterTicks(page, 45);
}

export function setHidden(page, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}
