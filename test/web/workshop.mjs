// What the tests of the workshop share.
import { linkTo, newContext, open, until } from "./site.mjs";

export const desk = { viewport: { width: 1280, height: 760 } };

export async function openText(text, context) {
  const page = await open(`workshop/index.html${linkTo(text)}`, context ?? (await newContext(desk)));
  await until(page, () => game.file.endsWith("shared.yaml"));
  return page;
}

export const textOf = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");
export const draftsOf = (page) => page.locator("#drafts option").allTextContents();

export async function typeAtEnd(page, line, text) {
  await page
    .locator(".cm-line", { hasText: line })
    .first()
    .click({ position: { x: 4, y: 8 } });
  // The first stops where the line wraps.
  for (const key of ["End", "End"]) await page.keyboard.press(key);
  await page.keyboard.type(text);
}

export const laptop = { viewport: { width: 1280, height: 720 } };
export const tablet = { viewport: { width: 820, height: 1100 }, hasTouch: true, isMobile: true };

/** All of it, where the editor draws only the lines in view. */
export const draftOf = (page) =>
  page.evaluate(async () => {
    const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    while (!dispatchEvent(new Event("beforeunload", { cancelable: true }))) await new Promise(requestAnimationFrame);
    const files = (await resultOf(indexedDB.open("hit-ufo"))).transaction("files").objectStore("files");
    return (await resultOf(files.get(`draft/${document.querySelector("#drafts").value}`))).text;
  });

export async function openTemplate(page, id) {
  await page.click("#new");
  await page.locator("#built-ins button", { has: page.getByText(id, { exact: true }) }).click();
  await until(page, (name) => game.file.includes(name), id);
}

export async function pauseAt(page, tick) {
  await page.fill("#tick", String(tick));
  await page.press("#tick", "Enter");
  await until(page, (wanted) => game.isPaused && game.tick === wanted, tick);
}

export async function dragBy(page, target, right, down = 0) {
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 6 });
  await page.mouse.up();
}
