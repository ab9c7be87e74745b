// Works the course's page as a student does.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import * as site from "./site.mjs";

export const desk = { viewport: { width: 1366, height: 768 } };
/** By name, such as S3, 04 or A1: each one's page, and its files untouched and right. */
export const tasks = JSON.parse(execFileSync("python3", ["-B", join(site.root, "test/web/print_tasks.py")]));

export async function openCourse(path = "", context = undefined) {
  const page = await site.open(`course/index.html${path}`, context ?? (await site.newContext(desk)));
  await page.locator("article h1").waitFor();
  return page;
}

export async function goTo(page, id) {
  await page.evaluate((hash) => {
    if (location.hash !== `#${hash}`) document.title = "";
    location.hash = hash;
  }, id);
  await site.until(page, () => document.title !== "");
}

export async function openTask(page, name) {
  await goTo(page, tasks[name].page);
  if (await page.isVisible("#exercise-tab")) await page.click("#exercise-tab");
}

/** Each old part is replaced by the new one that follows it. */
export function spoiled(text, ...changes) {
  for (let at = 0; at < changes.length; at += 2) {
    assert.ok(text.includes(changes[at]), changes[at]);
    text = text.replace(changes[at], () => changes[at + 1]);
  }
  return text;
}

export async function type(page, files) {
  for (const [name, text] of Object.entries(files)) {
    await page.locator("#files").getByText(name, { exact: true }).click();
    await page.focus(".cm-content");
    await page.keyboard.press("Control+a");
    await page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }
}

export const changesOf = ({ right, untouched }) =>
  Object.fromEntries(Object.entries(right).filter(([name, text]) => text !== untouched[name]));

/** The bench's state, once it is none of these. */
export async function stateAfter(page, ...passing) {
  const other = passing.map((state) => `:not([data-state=${state}])`).join("");
  await page.locator(`#bench${other}`).waitFor({ timeout: 120_000 });
  return page.getAttribute("#bench", "data-state");
}

export async function press(page, button) {
  await page.click(button);
  return stateAfter(page, "busy");
}

export const told = (page) => page.innerText("#result");

/** The middle of all that has the colour in the student's game, in its own pixels. None if there is little of it. */
export const spotOf = (page, colour) =>
  page.evaluate((wanted) => {
    const { width, height } = document.getElementById("screen");
    const { data } = document.getElementById("screen").getContext("2d").getImageData(0, 0, width, height);
    let [x, y, count] = [0, 0, 0];
    for (let at = 0; at < width * height; at++)
      if (wanted.every((part, index) => Math.abs(data[4 * at + index] - part) < 12))
        [x, y, count] = [x + (at % width), y + Math.floor(at / width), count + 1];
    return count > 100 ? { x: x / count, y: y / count } : undefined;
  }, colour);

export async function waitFor(look) {
  for (const end = Date.now() + 30_000; Date.now() < end; await new Promise((resolve) => setTimeout(resolve, 30))) {
    const seen = await look();
    if (seen) return seen;
  }
  assert.fail(`never true: ${look}`);
}

/** From a stage's own pixels to the page. */
export async function pointOf(page, { x, y }) {
  const box = await page.locator("#screen").boundingBox();
  const scale = Math.min(box.width / 960, box.height / 540);
  return [box.x + box.width / 2 + (x - 480) * scale, box.y + box.height / 2 + (y - 270) * scale];
}
