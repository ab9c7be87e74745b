// Nothing that a player or a designer has made is lost.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openStillTarget, profileOf, resume, setHidden, shootTarget } from "./play.mjs";
import * as site from "./site.mjs";
import { desk, draftsOf, openText, typeAtEnd } from "./workshop.mjs";

const { open, seesText, stillTarget, until } = site;
const { strFromU8, strToU8, zipSync } = site.fromPage("fflate");
site.useSite();

const sample = (name) => readFileSync(join(site.root, "test/samples", name));
const photo = (bytes) =>
  Buffer.concat([readFileSync(join(site.root, "test/pictures/progressive.jpg")), randomBytes(bytes)]);
const withImage = (name) => stillTarget.replace("shape", `image: ${name}, shape`);

test("a score is kept when the page is hidden, and counts once when the run goes on", async () => {
  const page = await openStillTarget();
  await shootTarget(page, 7);
  await setHidden(page, true);
  assert.match(await profileOf(page), /best: 7\b/);
  await setHidden(page, false);
  await resume(page);
  await shootTarget(page, 14);
  await until(page, () => game.isOver);
  assert.deepEqual((await profileOf(page)).match(/score: \d+/g), ["score: 14"]);
});

test("leaving a run is asked about, and its replay is still there afterwards", async () => {
  const page = await openStillTarget();
  await shootTarget(page, 7);
  await page.keyboard.press("Escape");
  await page.click("#course");
  await site.photograph(page, "question");
  await page.click("#question >> text=Keep playing");
  await page.click("#workshop");
  await page.click("#question >> text=End it");
  await page.waitForURL(/workshop/);
  const later = await open("index.html", page.context());
  assert.match(readFileSync(await site.save(later, "#save-replay"), "utf8"), /score: 7\b/);
});

test("two tabs keep each other's settings", async () => {
  const context = await site.newContext();
  const [one, other] = [await open("index.html", context), await open("index.html", context)];
  await one.bringToFront();
  for (const key of "Down Down Down Enter Left".split(" ")) {
    await one.keyboard.press(key.replace(/Down|Left/, "Arrow$&"));
    await site.afterTicks(one, 35);
  }
  assert.match(await profileOf(one), /volume: 60/);
  await other.bringToFront();
  await other.click("#language");
  await until(other, () => game.language === "zh");
  assert.match(await profileOf(other), /volume: 60[^]*language: "?zh/);
});

test("in a full storage, discarded copies give way to live work, and what still does not fit is said", async () => {
  const context = await site.newContext(desk);
  const device = await context.newCDPSession(await context.newPage());
  await device.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.address).origin, quotaSize: 6e6 });
  const page = await openText(stillTarget, context);
  await page.click("#pictures-tab");
  for (let times = 0; times < 8; times++) {
    await site.choose(page, "#add-pictures", { "a.jpg": photo(1e6) });
    await page.waitForTimeout(200);
  }
  await site.choose(page, "#open", {
    "mine.zip": zipSync({ "mine.yaml": strToU8(withImage("b.jpg")), "b.jpg": photo(2e6) }),
  });
  await seesText(page, "#toasts", "Opened as the draft mine.yaml");
  await page.reload();
  await until(page, () => window.game?.file.endsWith("mine.yaml"));
  assert.deepEqual(await draftsOf(page), ["mine.yaml", "my-first-steps.yaml", "shared.yaml"]);

  await site.choose(page, "#open", { "huge.yaml": withImage("c.jpg"), "c.jpg": photo(8e6) });
  await page.locator("#unkept").waitFor();
  await page.click("#delete");
  await page.locator("#unkept").waitFor({ state: "hidden" });
});

test("a draft that storage refuses stays marked, and a browser with no downloads offers its text", async () => {
  const context = await site.newContext({ ...desk, userAgent: "Mozilla/5.0 Mobile MicroMessenger/8.0" });
  await context.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const page = await openText(stillTarget, context);
  await typeAtEnd(page, "name: Still", "!");
  await page.click("#save");
  assert.match(await page.inputValue("#text-to-copy textarea"), /^name: Still!/);
  await site.photograph(page, "no-downloads");
  assert.ok(await page.locator("#unkept").isVisible());
});

test("the drafts of format 1 are taken over, with their pictures", async () => {
  const context = await site.newContext(desk);
  const page = await open("index.html", context);
  await page.evaluate(
    (json) => localStorage.setItem("hit-ufo/draft/靶子.yaml", json),
    sample("draft-1.json").toString(),
  );
  for (let visit = 0; visit < 2; visit++) {
    await page.goto(`${site.address}workshop/index.html`);
    await until(page, () => window.game?.file.endsWith("靶子.yaml"));
    assert.deepEqual(await draftsOf(page), ["靶子.yaml"]);
  }
});

test("one backup carries the drafts and the scores to another browser, as does one of format 1", async () => {
  const first = await openStillTarget(await site.newContext(desk));
  await shootTarget(first, 7);
  await setHidden(first, true);
  const workshop = await openText(stillTarget, first.context());
  for (const backup of [readFileSync(await site.save(workshop, "#back-up")), sample("backup-1.json")]) {
    const page = await open("index.html", await site.newContext(desk));
    await site.choose(page, "#open", { "backup.json": backup });
    await seesText(page, "#toasts", "have been added");
    assert.match(await profileOf(page), /best: 7\b/);
    await page.click("#workshop");
    await page.locator("#drafts option", { hasText: "shared.yaml" }).waitFor({ state: "attached" });
  }
});

test("a zip opens with names in GBK, in unmarked UTF-8, or with backslashes", async () => {
  const page = await openText(stillTarget);
  const svg = readFileSync(join(site.root, "test/pictures/colours.svg"));
  for (const [number, [name, spelt]] of [
    ["飞碟.svg", "\xb7\xc9\xb5\xfa.svg"],
    ["飞碟.svg", strFromU8(strToU8("飞碟.svg"), true)],
    ["art/ball.svg", "art\\ball.svg"],
  ].entries()) {
    // The library would mark the name, so an ASCII one of the same length is written over.
    const plain = "x".repeat(spelt.length);
    const zip = strFromU8(zipSync({ [`n${number}.yaml`]: strToU8(withImage(name)), [plain]: svg }), true);
    await site.choose(page, "#open", { "game.zip": strToU8(zip.replaceAll(plain, spelt), true) });
    await until(page, (file) => game.file.endsWith(file), `n${number}.yaml`);
  }
});
