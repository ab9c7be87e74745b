// What surrounds a run: challenges, replays, the page's tools and its errors, on screens of every size.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openStillTarget, shootTarget } from "./play.mjs";
import * as site from "./site.mjs";

const { afterFrames, click, open, photograph, seesText, status, until } = site;
site.useSite();

async function challengeOf(page) {
  await until(page, () => game.isOver);
  await page.waitForTimeout(2500);
  await click(page, 760, 614);
  await page.locator("#challenge").waitFor();
  return page.inputValue("#link");
}

test("the results give a link to the same run, for a shared game and for a built-in one", async () => {
  const page = await openStillTarget();
  for (const score of [7, 14]) await shootTarget(page, score);
  const [link, { seed }] = [await challengeOf(page), await status(page)];
  await photograph(page, "challenge-link");
  assert.match(link, new RegExp(`index.html\\?seed=${seed}&beat=14#game=`));
  const friend = await open(link);
  await until(friend, (wanted) => game.isPlaying && game.seed === wanted, seed);

  const short = await open("index.html?preset=grid?seed=5");
  await until(short, () => game.isPlaying && game.seed === 5);
  const ranked = await open("index.html?preset=invasion&seed=9&rank=2&beat=500");
  await until(ranked, () => game.isPlaying && game.tick > 200 && game.seed === 9 && game.rank === 2);
  await photograph(ranked, "challenge-in-play");
});

test("at every size the tools are in reach, cover none of the picture, and suit a finger", async () => {
  const page = await openStillTarget(await site.newContext({ ...site.phone, deviceScaleFactor: 1 }));
  await page.keyboard.press("Escape");
  for (const [width, height] of [
    [667, 375],
    [800, 600],
    [390, 844],
    [844, 290],
    [844, 390],
    [1024, 640],
  ]) {
    await page.setViewportSize({ width, height });
    await afterFrames(page, 8);
    const [[left, top], [right, bottom]] = [await site.pointOf(page, 0, 0), await site.pointOf(page, 1280, 720)];
    for (const button of await page.locator("#tools button").filter({ visible: true }).all()) {
      const box = await button.boundingBox();
      const where = `${width}×${height}: ${JSON.stringify(box)}`;
      assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height, where);
      assert.ok(box.x + box.width <= left || box.x >= right || box.y >= bottom || box.y + box.height <= top, where);
      assert.ok(box.width >= 44 && box.height >= 44, where);
    }
    await photograph(page, `pause-${width}x${height}`);
    // Resume is gold for 44 pixels from top to bottom.
    const [x] = await site.pointOf(page, 480, 0);
    const column = await site.pixelsOf(page, await page.screenshot(), { x, width: 1, height });
    const gold = column.filter((red, at) => at % 4 === 0 && red > 140 && column[at + 2] < 150).length;
    assert.ok(gold >= 43, `${width}×${height}: ${gold}`);
  }
});

test("a cut replay, an empty file and an unknown game are told in the player's words", async () => {
  const page = await open("index.html?lang=zh&preset=nope");
  await seesText(page, "#message-text", "这里没有叫“nope”的游戏");
  const whole = site.readText(`${site.root}data/replays/arcade.yaml`);
  for (const [name, text, told] of [
    ["cut.yaml", whole.slice(0, whole.length >> 1), /^cut.yaml 无法播放：[^\n/]*$/],
    ["none.yaml", "", "none.yaml 是空文件"],
  ]) {
    await page.keyboard.press("Escape");
    await site.choose(page, "#open", { [name]: text });
    await seesText(page, "#message-text", told);
  }
});

test("a choice of language outlasts a reload, and an example leads into the workshop", async () => {
  const page = await open("index.html?lang=zh&preset=orchard");
  await until(page, () => game.isPlaying && game.tick > 5);
  await page.keyboard.press("Escape");
  await page.click("#language");
  await until(page, () => game.language === "en");
  await page.reload();
  await until(page, () => window.game?.isPlaying && game.tick > 5 && game.language === "en");
  await page.keyboard.press("Escape");
  await page.click("#workshop");
  await until(page, () => window.game?.file.endsWith("my-orchard.yaml"));
});
