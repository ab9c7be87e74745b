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
  await page.keyboard.press("End");
  await page.keyboard.type(text);
}
