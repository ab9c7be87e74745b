import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { goTo, openCourse } from "./course.mjs";
import * as site from "./site.mjs";

const { photograph, seesText, until } = site;
site.useSite();

const lessons = readdirSync(join(site.root, "docs/tour")).filter((name) => /^\d\d-/.test(name));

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
      const [, asked, right] = /^\| (\d+) \|.*\| (?:It is|答案是) \((.)\)/m.exec(text);
      assert.doesNotMatch(await page.textContent("main"), /(It is|答案是) \(/, name);
      for (const [, number, called] of text.matchAll(/^\| (\d+) \| `([\w:~]+)`/gm)) {
        if (number === asked) await page.click(`#choices >> text=(${right})`);
        if (number !== "1") await page.click("#next-stop");
        if (number === asked) await seesText(page, "#guessed.right", `(${right})`);
        await seesText(page, "#where", called);
        assert.ok((await page.locator("#stack button").first().textContent()).endsWith(called), `${name} ${number}`);
        assert.doesNotMatch(await page.innerText("main"), language === "zh" ? /gdb|a lambda/ : /gdb/, name);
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
  await page.locator("#choices button").first().press("Enter");
  await photograph(page, "course-predict");
  await page.keyboard.press("Shift+ArrowRight");
  await seesText(page, "#guessed.wrong", "You guessed wrongly: (a)");
  await seesText(page, "#advice", "It is (");
  assert.equal(await page.evaluate(() => document.activeElement.id), "next-stop");
  await photograph(page, "course-wrong-guess");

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
  assert.equal(await valueOf(page, "m_state.score").count(), 0);
  await page.locator("#stack button").nth(1).click();
  await valueOf(page, "burstMetres").waitFor();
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
    await goTo(page, link.slice(1));
    if (link.includes(":")) assert.equal(await page.locator("article .current").count(), 1, link);
    if (link.includes(".")) continue;
    assert.equal(await page.locator("article [role=alert]").count(), 0, link);
    for (const href of await page.$$eval("article a[href^='#']", (all) => all.map((a) => a.getAttribute("href"))))
      links.add(href);
  }
  assert.ok(
    links.has("#architecture:determinism") &&
      links.has("#headers/engine/pool/ObjectPool.h") &&
      links.has("#tour/A3-catch"),
  );

  await page.evaluate(() => (location.hash = "<img src=x>%"));
  await seesText(page, "article [role=alert]", "<img src=x>");
});

test("Back and a reload lose neither the stop, nor the guess, the hints or the place", async () => {
  const page = await openCourse("#tour/03-pool&stop=4");
  await page.click("#choices >> text=(c)");
  await page.click("#next-stop");
  await page.click("#next-line");
  await page.getByText("Hint 1").click();
  const link = page.locator("article a.name", { hasText: "ObjectPoolManager" });
  await link.scrollIntoViewIfNeeded();
  const seen = async () => ({
    hash: new URL(page.url()).hash,
    line: await page.textContent("#file"),
    guess: await page.innerText("#guessed"),
    hints: await page.locator("details[open]").count(),
    scroll: await page.evaluate(() => reader.scrollTop),
  });
  const before = await seen();
  assert.deepEqual([before.hash, before.hints, before.scroll > 0], ["#tour/03-pool&stop=5.1", 1, true]);
  await link.click();
  await seesText(page, "article .current", "class ObjectPoolManager");
  await photograph(page, "course-source");
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await seesText(page, "article h1", "The factory and the pool");
    assert.deepEqual(await seen(), before);
  }
});

test("Back after a change of language shows the page that the address names", async () => {
  const page = await openCourse("?lang=zh#stage/1");
  await page.selectOption("#lessons", "stage/2");
  await page.click("#language");
  await seesText(page, "article h1", "Stage 2");
  await page.goBack();
  await seesText(page, "article h1", "Stage 1");
  assert.match(page.url(), /lang=en#stage\/1/);
});

test("every class that a page names leads to its code, and a stage's to its own", async () => {
  const headers = readdirSync(join(site.root, "headers"), { recursive: true }).filter((path) => path.endsWith(".h"));
  const declares = (path, name) =>
    new RegExp(`^(class|struct) ${name}\\b`, "m").test(readFileSync(join(site.root, "headers", path), "utf8"));
  const classes = new Set(headers.flatMap((path) => [basename(path, ".h")].filter((name) => declares(path, name))));
  const page = await openCourse();
  for (const id of [
    ...(await page.$$eval("#lessons option", (all) => all.map(({ value }) => value))),
    "architecture",
  ]) {
    await goTo(page, id);
    const unlinked = await page.$$eval("article code:not(a *, :has(a))", (all) => all.map((code) => code.textContent));
    assert.deepEqual(
      unlinked.filter((text) => classes.has(text.split("::")[0])),
      [],
      id,
    );
  }
  await until(page, () => document.querySelector("article img").naturalWidth > 0);
  await page.locator("article img").first().scrollIntoViewIfNeeded();
  await photograph(page, "course-architecture");

  await goTo(page, "stage/5");
  await page.locator("pre a.name", { hasText: "Round" }).first().click();
  await seesText(page, "#files [aria-current=true]", "Rules.h");
  await seesText(page, ".cm-activeLine", "struct Round");
});

test("the source is searched, and the search is kept in the address", async () => {
  const page = await openCourse();
  await page.click("#to-source");
  await page.locator("#search:focus").waitFor();
  await page.keyboard.type("spawnfrom");
  await photograph(page, "course-search");
  await page.locator(".found a").first().click();
  await seesText(page, "article .current", "ObjectPoolBase::SpawnFrom(");
  await page.goBack();
  await seesText(page, ".found", "ObjectPoolBase::SpawnFrom");
  await page.fill("#search", "<img src=x> & more");
  await page.reload();
  await seesText(page, "#results", "Nothing has that text");
  assert.equal(await page.inputValue("#search"), "<img src=x> & more");
});

test("on a phone the text and the debugger are seen together", async () => {
  const context = await site.newContext({ ...site.phone, viewport: { width: 390, height: 844 } });
  const page = await openCourse("?lang=zh#tour/03-pool", context);
  await photograph(page, "course-phone-text");
  await page.tap("article .command");
  await page.tap("#next-stop");
  await photograph(page, "course-phone");
  const [text, button] = [await page.locator("#reader").boundingBox(), await page.locator("#next-stop").boundingBox()];
  assert.ok(text.height > 250 && text.y + text.height <= button.y && button.y < 600);
  assert.ok(await page.evaluate(() => reader.scrollWidth <= 390 && document.documentElement.scrollWidth <= 390));
  await page.setViewportSize({ width: 844, height: 390 });
  await page.click("#larger");
  await photograph(page, "course-phone-sideways");
  const code = await page.locator("#code").boundingBox();
  assert.ok(code.height > 100 && code.y + 100 < 390);
});

test("a page that cannot be fetched is named, shows nothing of the last, and can be tried again", async () => {
  const page = await openCourse("#tour/03-pool");
  await page.route("**/04-actions-*", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.selectOption("#lessons", "tour/04-actions");
  await seesText(page, "article [role=alert]", "HTTP 503");
  assert.ok(await page.isHidden("#side"));
  await photograph(page, "course-unfetched");
  await page.click("#retry");
  await seesText(page, "article h1", "Actions and callbacks");
});

test("the game leads to the course, and that to the other pages, in one language", async () => {
  const page = await site.open("index.html?lang=zh");
  await page.click("#course");
  await seesText(page, "article h1", "从零写出打飞碟");
  assert.match(await page.getAttribute("#workshop", "href"), /workshop\/index.html\?lang=zh$/);
  await page.selectOption("#lessons", "tour/teaching");
  await page.click("text=批改页面");
  await seesText(page, "h1", "班级");
});
