import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as site from "./site.mjs";

const { photograph, seesText, until } = site;
site.useSite();

const desk = { viewport: { width: 1366, height: 768 } };
const lessons = readdirSync(join(site.root, "docs/tour")).filter((name) => /^\d\d-/.test(name));

async function openCourse(path, options = desk) {
  const page = await site.open(`course/index.html${path}`, await site.newContext(options));
  await page.locator("article h1").waitFor();
  return page;
}

const valueOf = (page, name) =>
  page.locator("#values tr", { has: page.getByRole("rowheader", { name, exact: true }) }).locator("td");

test("each stop of each lesson shows its function, the real line and a picture, in both languages", async () => {
  assert.equal(lessons.length, 14);
  for (const language of ["en", "zh"]) {
    const page = await openCourse(`?lang=${language}`);
    await photograph(page, `course-home-${language}`);
    for (const name of lessons) {
      const text = readFileSync(join(site.root, "docs/tour", language === "zh" ? "zh" : "", name), "utf8");
      await page.selectOption("#lessons", `tour/${name.slice(0, -3)}`);
      await seesText(page, "article h1", text.split("\n")[0].slice(2));
      for (const [, number, called] of text.matchAll(/^\| (\d+) \| `([\w:~]+)`/gm)) {
        if (number !== "1") await page.click("#next-stop");
        await seesText(page, "#where", called);
        assert.ok((await page.locator("#stack button").first().textContent()).endsWith(called), `${name} ${number}`);
        await page.locator("#code[aria-busy=false]").waitFor();
        const [file, line] = (await page.textContent("#file")).split(":");
        const source = readFileSync(join(site.root, file), "utf8").split("\n");
        assert.equal(await page.textContent("#code .current"), source[line - 1]);
        await until(page, () => [...document.images].every((image) => image.hidden || image.naturalWidth > 0));
        if (number === "4") await photograph(page, `course-${name.slice(0, 2)}-${language}`);
      }
      assert.equal(await page.getAttribute("#next-stop", "aria-disabled"), "true");
    }
  }
});

test("a student predicts, steps forwards and back by keyboard, and sees what changed", async () => {
  const page = await openCourse("#tour/12-click");
  await page.keyboard.press("Shift+ArrowRight");
  await page.keyboard.press("Shift+ArrowRight");
  await seesText(page, "#question", "Where is that in the field?");
  assert.ok(!(await page.innerText("main")).includes("25000"), "the answer is not yet shown");
  await page.fill("#guess", "<b>25, 9</b>");
  await photograph(page, "course-predict");
  await page.click("#next-stop");
  await seesText(page, "#guessed", "<b>25, 9</b>");

  for (let stop = 4; stop < 7; stop++) await page.click("#next-stop");
  assert.equal(await valueOf(page, "m_state.score").textContent(), "0");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  assert.equal(await valueOf(page, "m_state.score").textContent(), "0 1");
  assert.deepEqual(await page.locator("#values .changed th").allTextContents(), ["m_state.score"]);
  await photograph(page, "course-changed");

  await page.click("#language");
  await seesText(page, "#where", "第 7 站");
  assert.equal(await valueOf(page, "m_state.score").textContent(), "0 1");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await valueOf(page, "m_state.score").textContent(), "0");
  await page.click("#stack >> text=GameLoop::HandleInput");
  await seesText(page, "#code .current", "CurrentScene().OnGUI()");
  await page.reload();
  await seesText(page, "article h1", "一次点击");
});

test("hints come one at a time, the answer is on another page, and every link leads somewhere", async () => {
  const page = await openCourse("#tour/04-actions");
  assert.ok(await page.getByText("Hint 2").isHidden());
  await page.getByText("Hint 1").click();
  await page.getByText("Hint 2").waitFor();
  assert.ok(await page.getByText("Hint 3").isHidden());
  await page.getByText("the answer", { exact: true }).click();
  await seesText(page, ".tok-inserted", "AdvanceChild");

  const links = new Set(["#tour/README"]);
  for (const link of links) {
    await page.evaluate((hash) => {
      document.title = "";
      location.hash = hash;
    }, link);
    await until(page, () => document.title !== "");
    assert.equal(await page.locator("article [role=alert]").count(), 0, link);
    for (const href of await page.$$eval("article a[href^='#']", (all) => all.map((a) => a.getAttribute("href"))))
      links.add(href);
  }
  assert.ok(links.has("#architecture:determinism") && links.has("#tour/A3-catch"));

  await page.evaluate(() => (location.hash = "<img src=x>%"));
  await seesText(page, "article [role=alert]", "<img src=x>");
});

test("it fits a phone, and a file that cannot be fetched is named", async () => {
  const page = await openCourse("?lang=zh#tour/03-pool", { ...site.phone, viewport: { width: 390, height: 844 } });
  await photograph(page, "course-phone-text");
  await page.tap("#next-stop");
  await seesText(page, "#code .current", "");
  await page.evaluate(() => document.getElementById("debugger").scrollIntoView());
  await photograph(page, "course-phone");
  assert.ok(await page.evaluate(() => reader.scrollWidth <= 390 && document.documentElement.scrollWidth <= 390));

  await page.route("**/04-actions-*", (route) => route.fulfill({ status: 404 }));
  await page.selectOption("#lessons", "tour/04-actions");
  await seesText(page, "#message", "HTTP 404");
});

test("the game leads to the course", async () => {
  const page = await site.open("index.html?lang=zh");
  await page.click("#course");
  await seesText(page, "article h1", "教程");
});
