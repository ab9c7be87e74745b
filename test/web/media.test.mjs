// Backdrops, sounds and music: the examples' own, and a designer's.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as site from "./site.mjs";
import { openText, typeAtEnd } from "./workshop.mjs";

const { afterTicks, click, open, photograph, seesText, stillTarget, until } = site;
site.useSite();

const fileOf = (path) => readFileSync(join(site.root, path));
const examplesAsked = () => site.host.asked.flatMap((path) => /design|art-\w+/.exec(path) ?? []);

/** It notes the length of each sound that starts, and whether it loops. */
async function newListener() {
  const context = await site.newContext();
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.heard.push(this);
      start.call(this);
    };
  });
  return context;
}

test("an example and its own art are fetched when it is chosen, and its music waits in a pause", async () => {
  const page = await open("index.html?preset=invasion", await newListener());
  await until(page, () => game.file.endsWith("invasion.yaml") && game.unfetched.length === 0);
  assert.deepEqual(examplesAsked(), ["art-invasion"]);
  await page.goto(new URL("index.html?preset=intercept", site.address).href);
  await until(page, () => window.game?.tick > 200 && game.unfetched.length === 0);
  assert.deepEqual([...new Set(examplesAsked())], ["art-invasion", "design", "art-intercept"]);
  await click(page, 640, 200);
  await until(page, () => window.heard.some(({ loop }) => loop) && window.heard.some(({ loop }) => !loop));
  await afterTicks(page, 40);
  await photograph(page, "media-intercept");
  await page.keyboard.press("Escape");
  await until(page, () => window.heard.find(({ loop }) => loop).playbackRate.value === 0);
});

test("art that cannot be fetched is named, and the game is not played without it", async () => {
  const context = await site.newContext();
  await context.route("**/art-*", (route) => route.abort());
  const page = await open("index.html?preset=pegs", context);
  await seesText(page, "#message", "could not be fetched");
  await until(page, () => game.isMenu);
});

test("the desktop's replay of each game with bodies verifies here", async () => {
  for (const name of ["pegs", "intercept", "merge", "quiz"]) {
    const page = await open("index.html");
    const file = site.scratchPath(`${name}-replay.yaml`);
    assert.equal(site.desktopGame("simulate", name, "--bot", "spam", "--ticks", "1500", "--record", file).status, 0);
    await site.choose(page, "#open", { "game.yaml": readFileSync(file) });
    await seesText(page, "#toasts", /verifie/i);
    await afterTicks(page, 200);
    await photograph(page, `media-${name}-replay`);
    await page.close();
  }
});

test("a replay with a sound that cannot be played is refused, here and on the desktop", async () => {
  const file = site.scratchPath("broken-replay.yaml");
  site.desktopGame("simulate", "skeet", "--ticks", "100", "--record", file);
  const text = site.readText(file).replace(/(crack\.wav":\s+\{?data: ".{40})[^"]*/, "$1");
  const refusal = /'crack.wav' is cut short or damaged/;
  assert.match(site.desktopGame("replay", "--verify", site.scratchFile("broken-replay.yaml", text)).stderr, refusal);
  const page = await open("index.html");
  await site.choose(page, "#open", { "game.yaml": text });
  await seesText(page, "#message", refusal);
});

test("a designer's sounds are tried and played, and a game too long for a link is offered as a file", async () => {
  const page = await openText(stillTarget);
  await typeAtEnd(page, "name: Still", "\nsounds: { hit: a.ogg, miss: b.mp3 }");
  await seesText(page, "#problem-list", "no sound 'a.ogg'");
  await page.click("#pictures-tab");
  const ogg = fileOf("test/sounds/ding.ogg");
  await site.choose(page, "#add-pictures", { "a.ogg": ogg.subarray(0, 200), "b.mp3": fileOf("test/sounds/ding.mp3") });
  await seesText(page, "#message", /'a.ogg' is cut short or damaged[^]*Nothing was added/);
  await page.keyboard.press("Escape");
  const wav = fileOf("data/sounds/ding.wav");
  await site.choose(page, "#add-pictures", { "cut.wav": wav.subarray(0, wav.length / 2) });
  await seesText(page, "#message", "'cut.wav' is cut short or damaged");
  await page.keyboard.press("Escape");
  wav.writeUInt32LE(1, wav.indexOf("fmt ") + 12); // One sample a second, for hours.
  await site.choose(page, "#add-pictures", { "slow.wav": wav });
  await seesText(page, "#message", "is too long to decode");
  await page.keyboard.press("Escape");
  const photo = (bytes) => Buffer.concat([fileOf("test/pictures/sprite.png"), randomBytes(bytes)]);
  await site.choose(page, "#add-pictures", { "large.png": photo(16 << 20) });
  await seesText(page, "#message", "limit of 16 MiB");
  await page.keyboard.press("Escape");
  await site.choose(page, "#add-pictures", {
    "a.ogg": ogg,
    "b.mp3": fileOf("test/sounds/ding.mp3"),
    "spare.png": photo(1 << 20),
  });
  await seesText(page, "#picture-list", "spare.png");
  await photograph(page, "media-workshop");
  await page.click("[aria-controls=problems]");
  await seesText(page, "#verdict", "No problems");

  await page.click("#share");
  const saved = await site.save(page, "dialog[open] >> text=Save the file >> nth=-1");
  const files = site.fromPage("fflate").unzipSync(readFileSync(saved));
  assert.deepEqual(Buffer.from(files["a.ogg"]), ogg);
});
