import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { openStillTarget, pretendGpu, profileOf, setHidden, shootTarget } from "./play.mjs";
import * as site from "./site.mjs";

const { afterTicks, click, linkTo, open, photograph, seesText, status, stillTarget, until } = site;
site.useSite();

test("the menu opens after at most 1.3 MB, and works by keyboard", async () => {
  const context = await site.newContext();
  // The first frame needs none of it, and a game that does fetches it then.
  await context.route("**/art-*", (route) => route.abort());
  const bodies = [];
  context.on("response", (response) => response.url().startsWith("http") && bodies.push(response.body()));
  const page = await open("index.html", context);
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`${bytes} bytes, compressed, before the first frame`);
  assert.ok(bytes > 500_000 && bytes <= 1_300_000);
  await context.unroute("**/art-*");
  await photograph(page, "menu");

  await page.keyboard.press("Enter");
  await afterTicks(page, 40);
  await photograph(page, "lobby");
  await page.keyboard.press("Enter");
  await until(page, () => game.file.endsWith("invasion.yaml") && game.unfetched.length === 0);
  await page.keyboard.press("F1");
  await until(page, () => game.isInspecting);
  await page.keyboard.press("Escape");
  await until(page, () => game.isPaused && !game.isInspecting);
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.id), "workshop");
  assert.equal(bodies.length, 4, "Invasion's art is fetched, but neither the editor nor the whole Chinese font");
});

test("the address chooses the preset, the seed and the language", async () => {
  const page = await open("index.html?preset=marsh&seed=41&lang=zh");
  await afterTicks(page, 30);
  await page.keyboard.press("Escape");
  const replay = readFileSync(await site.save(page, "text=保存回放"), "utf8");
  assert.match(replay, /^seed: 41$/m);
  assert.match(replay, /mallard/);
  assert.equal((await status(page)).hasMissedGlyph, false);
  await photograph(page, "pause-zh");

  await seesText(await open("index.html?preset=mrash&seed=x"), "#message", "no game called “mrash”");
});

test("it fills its window at the display's own density, and follows a change of size", async () => {
  const page = await open("index.html", await site.newContext(site.phone));
  // All but the room of the tools.
  await until(page, () => canvas.width === 2 * (844 - 72) && canvas.height === 780);
  await photograph(page, "menu-phone");
  await page.setViewportSize({ width: 390, height: 844 });
  await until(page, () => canvas.width === 780 && canvas.height === 2 * (844 - 64));
  await page.locator("#turn").waitFor();
  await photograph(page, "menu-phone-upright");
});

test("with a GPU it draws the same picture through WebGL", async () => {
  const context = await site.newContext();
  await pretendGpu(context);
  for (const [where, isWebGl] of [
    [context, true],
    [undefined, false],
    [await site.newContext({ deviceScaleFactor: 2 }), false],
  ]) {
    const page = await openStillTarget(where);
    assert.equal(await page.evaluate(() => canvas.getContext("2d") === null), isWebGl);
    const [red, green, blue] = await site.colourAt(page, 570, 340);
    assert.ok(red > 180 && green > 180 && blue < 90, `the target is yellow, not ${[red, green, blue]}`);
    await page.close();
  }
});

test("there is sound after the first click", async () => {
  const context = await site.newContext();
  await context.addInitScript(() => {
    const create = AudioContext.prototype.createScriptProcessor;
    AudioContext.prototype.createScriptProcessor = function (...options) {
      const node = create.apply(this, options);
      const listen = ({ outputBuffer }) =>
        (window.wasHeard ||= outputBuffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01));
      queueMicrotask(() => node.addEventListener("audioprocess", listen));
      return node;
    };
  });
  const page = await openStillTarget(context);
  await shootTarget(page, 7);
  await until(page, () => window.wasHeard);
});

test("a finger shoots, plays a card, and drags an aimed one", async () => {
  const cards = `cards:
  gift: { name: Gift, cost: 0, effects: [{ do: score, points: 1000 }] }
  bang: { name: Bang, cost: 0, effects: [{ do: shockwave, radius: 2 }] }
deck: { start: [CARD], hand: 1 }`;
  const context = await site.newContext({ ...site.phone, deviceScaleFactor: 1 });
  let page = await openStillTarget(context, stillTarget + cards.replace("CARD", "gift"));
  await afterTicks(page, 40);
  await page.touchscreen.tap(...(await site.pointOf(page, 640, 690)));
  await until(page, () => game.score === 1000);
  await page.touchscreen.tap(...(await site.pointOf(page, 640, 360)));
  await until(page, () => game.score === 1007);
  await page.close();

  page = await openStillTarget(context, stillTarget + cards.replace("CARD", "bang"));
  await afterTicks(page, 40);
  const device = await context.newCDPSession(page);
  for (const [type, height] of [
    ["touchStart", 690],
    ["touchMove", 500],
    ["touchMove", 360],
  ]) {
    const [x, y] = await site.pointOf(page, 640, height);
    await device.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    await afterTicks(page, 5);
  }
  await photograph(page, "card-phone");
  assert.equal((await status(page)).score, 0);
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await until(page, () => game.score === 7);
});

test("a finger that is held on a card reads it, and does not play it", async () => {
  const context = await site.newContext({ ...site.phone, deviceScaleFactor: 1 });
  const cards = `cards: { gift: { name: Gift, cost: 0, effects: [{ do: score, points: 1000 }] } }
deck: { start: [gift], hand: 1 }`;
  const page = await openStillTarget(context, stillTarget + cards);
  await afterTicks(page, 40);
  const device = await context.newCDPSession(page);
  const [x, y] = await site.pointOf(page, 640, 690);
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await afterTicks(page, 60);
  await photograph(page, "card-held-phone");
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await afterTicks(page, 20);
  assert.equal((await status(page)).score, 0);
  await page.touchscreen.tap(x, y);
  await until(page, () => game.score === 1000);
});

test("a hidden tab pauses, and full screen comes and goes", async () => {
  const page = await openStillTarget();
  await setHidden(page, true);
  await setHidden(page, false);
  await until(page, () => game.isPaused);
  await page.click("#fullscreen");
  await until(page, () => document.fullscreenElement && game.isFullscreen);
  await page.evaluate(() => document.exitFullscreen());
  await until(page, () => !game.isFullscreen);
});

test("scores and settings survive a reload, even one in the middle of a game", async () => {
  const page = await openStillTarget();
  await shootTarget(page, 7);
  await page.keyboard.press("Escape");
  await page.click("#language");
  await until(page, () => game.language === "zh");
  await page.reload();
  await until(
    page,
    () => window.game?.isPlaying && game.language === "zh" && document.documentElement.lang === "zh-CN",
  );
  assert.match(await profileOf(page), /best: 7\b/);

  await shootTarget(page, 7);
  await shootTarget(page, 14);
  await until(page, () => game.isOver);
  assert.match(await profileOf(page), /best: 14\b[^]*score: 7\b/);
  await page.locator("#save-replay").waitFor();
  await photograph(page, "results-zh");
});

test("it plays where storage is refused, and says that nothing is kept", async () => {
  const context = await site.newContext();
  await context.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("refused", "SecurityError");
      },
    }),
  );
  const page = await openStillTarget(context);
  await shootTarget(page, 7);
  await shootTarget(page, 14);
  await seesText(page, "#toasts", "keeps nothing");
});

test("a failure to load says why", async () => {
  for (const [part, answer, words] of [
    ["**/game-*", { status: 404 }, "HTTP 404"],
    ["**/game-*", { body: "<html>Log in to the school's network" }, "could not be fetched"],
    ["**/play-*", { status: 404 }, "script could not be fetched"],
  ]) {
    const page = await (await site.newContext()).newPage();
    await page.route(part, (route) => route.fulfill(answer));
    await page.goto(`${site.address}index.html`);
    await seesText(page, "[role=alert]", words);
    await photograph(page, "failure");
  }
});

test("a replay that was saved here verifies on the desktop", async () => {
  const page = await open("index.html?preset=swarm&seed=3");
  for (let shot = 0; (await status(page)).score === 0 || shot < 20; shot++) {
    await click(page, 300 + ((shot * 137) % 700), 200 + ((shot * 71) % 300));
    await afterTicks(page, 8);
  }
  await page.keyboard.press("Escape");
  const verified = site.desktopGame("replay", await site.save(page, "#save-replay"), "--verify");
  assert.match(verified.stdout, /verified/, verified.stderr);
});

test("the desktop's replay of each built-in preset verifies here, and a changed one does not", async () => {
  const page = await open("index.html");
  const show = async (text, words) => {
    await page.evaluate(() => toasts.replaceChildren());
    await page.keyboard.press("Escape");
    await site.choose(page, "#open", { "game.yaml": text });
    await seesText(page, "#toasts", words);
    await until(page, () => game.isPlaying);
  };
  let text;
  for (const preset of "classic practice endless swarm marsh skeet grid orchard formation homework invasion arcade".split(
    " ",
  )) {
    const file = site.scratchFile("recorded.yaml");
    assert.equal(site.desktopGame("simulate", preset, "--seed", "5", "--record", file).status, 0);
    await show((text = readFileSync(file, "utf8")), "Verified");
  }
  await show(text.replace(/^seed: 5$/m, "seed: 6"), "differs");
});

test("the whole Chinese font is fetched for a designer's own words", async () => {
  const context = await site.newContext();
  const fetched = context.waitForEvent("requestfinished", (request) => request.url().includes("/font-"));
  const page = await openStillTarget(context, stillTarget.replace("trials: 2", "title: 饕餮盛宴, trials: 2"));
  await fetched;
  await afterTicks(page, 60);
  await photograph(page, "whole-font");
});

test("a link's text stays text, and a bad link is explained", async () => {
  const markup = "<img src=x onerror=window.isBroken=true>";
  const page = await open("index.html");
  const tenOf = (level) => `<g id="g${level + 1}">${`<use href="#g${level}"/>`.repeat(10)}</g>`;
  const heavy = `<svg width="9" height="9"><circle id="g0" r="4"/>${[0, 1, 2, 3, 4, 5, 6, 7].map(tenOf).join("")}</svg>`;
  for (const [link, words] of [
    [linkTo(`${stillTarget}"${markup}": 1`), markup],
    [linkTo(stillTarget).slice(0, -30), "cut short"],
    ["#game=%%%", "cut short"],
    [linkTo(stillTarget, { name: "../data/arcade.yaml" }), "damaged"],
    [linkTo(stillTarget, { format: 2 }), "newer"],
    [linkTo("#".repeat(200 << 20)), "more than the game will open"],
    [`#game=${"A".repeat(1_000_001)}`, "more than the game will open"],
    [
      linkTo(stillTarget.replace("size: 6", "image: a.svg, size: 50"), { files: [["a.svg", btoa(heavy)]] }),
      "50000 shapes",
    ],
  ]) {
    await page.evaluate((fragment) => (location.hash = fragment), link);
    await seesText(page, "#message", words);
    await page.keyboard.press("Escape");
    assert.ok((await status(page)).isMenu);
  }
  assert.equal(await page.evaluate(() => window.isBroken), undefined);
  await page.evaluate((fragment) => (location.hash = fragment), `${linkTo(stillTarget)}。`);
  await until(page, () => game.isPlaying);
});

test("a link of format 1 opens", async () => {
  const page = await open(`index.html${readFileSync(join(site.root, "test/samples/link-1.txt"), "utf8").trim()}`);
  await until(page, () => game.isPlaying);
  await shootTarget(page, 7);
});

test("one file plays from a disk, with no request", async () => {
  const context = await site.newContext({ offline: true });
  const alone = site.scratchFile("飞碟 game.html", readFileSync(join(site.siteFolder, "hit-ufo.html")));
  const page = await open(pathToFileURL(alone).href, context);
  assert.ok((await page.locator("#workshop").isHidden()) && (await page.locator("#course").isHidden()));
  await site.choose(page, "#open", { "still.yaml": Buffer.from(`\ufeff${stillTarget}`, "utf16le") });
  await until(page, () => game.isPlaying);
  await shootTarget(page, 7);
});
