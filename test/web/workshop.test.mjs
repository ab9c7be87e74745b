import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as site from "./site.mjs";
import { desk, draftsOf, openTemplate, openText, textOf, typeAtEnd } from "./workshop.mjs";

const { afterTicks, click, linkTo, open, photograph, seesText, status, stillTarget, until } = site;
const { unzipSync, strFromU8 } = site.fromPage("fflate");
site.useSite();

const dot = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle cx="4" cy="4" r="4" fill="red"/></svg>`;
const waiter = stillTarget.replace(
  / {2}target:.*/,
  `  target:
    shape: ball
    color: gold
    size: 6
    points: 7
    flight:
      - { do: wait, seconds: 1 }
      - { do: wait, seconds: 500 }
    lifetime: 600`,
);

test("a mistake shows at its line while the game runs on, and a good edit reaches the game", async () => {
  const page = await openText(waiter);
  await afterTicks(page, 20);
  const { tick } = await status(page);
  await typeAtEnd(page, "points: 7", "x");
  await seesText(page, "#problem-list", "Line 8'points' must be");
  assert.equal(await page.locator(".cm-lintRange-error").textContent(), "7x");
  assert.ok((await status(page)).tick > tick);
  await photograph(page, "workshop-error");

  await page.keyboard.press("Backspace");
  await page.keyboard.type("5");
  await seesText(page, "#verdict", "No problems");
  await afterTicks(page, 5);
  await click(page, 640, 360);
  await until(page, () => game.score === 75);

  await typeAtEnd(page, "name: Still", "\ncounters:\nspare: { start: 1 }");
  await seesText(page, "#problem-list .warning", "'spare' is unused");
});

test("completion and help come from the schema", async () => {
  const page = await openText(waiter);
  const options = async () => {
    await page.locator(".cm-completionLabel").first().waitFor();
    return page.locator(".cm-completionLabel").allTextContents();
  };
  await page.locator(".cm-line span", { hasText: "lifetime" }).hover();
  await seesText(page, ".cm-tooltip .help", "Default: 15");

  await typeAtEnd(page, "size: 6", "\narm");
  assert.deepEqual(await options(), ["armour"]);
  await page.keyboard.type("our: 1");
  await typeAtEnd(page, "seconds: 1 }", "\n- { do: ste");
  assert.ok((await options()).includes("steer"));
  await page.keyboard.type("er, ");
  await page.keyboard.press("Control+i");
  await seesText(page, ".cm-completionLabel", "angle");
  assert.ok(!(await options()).includes("counter"));
  await photograph(page, "workshop-completion");
});

test("running steps light up through a pause, a step and a drag back, and a disk leads to its lines", async () => {
  const page = await openText(waiter);
  await seesText(page, ".cm-line.running", "seconds: 500");
  await page.click("#pause");
  await until(page, () => game.isPaused);
  const { tick } = await status(page);
  await page.click("#step");
  await until(page, (wanted) => game.tick === wanted, tick + 1);
  await page.click("#step-back");
  await until(page, (wanted) => game.tick === wanted, tick);
  await page.locator("#time").fill("20");
  await seesText(page, ".cm-line.running", "seconds: 1 }");
  assert.equal(await page.locator(".cm-line.running").count(), 1);

  // Broken lines above move the text, and the lights with it.
  await typeAtEnd(page, "name: Still", "\n]\n\n");
  await page.locator("#problem-list .error").first().waitFor();
  await page.locator("#time").fill(String(tick));
  await seesText(page, ".cm-line.running", "seconds: 500");
  await click(page, 640, 420);
  await seesText(page, ".cm-activeLine", "seconds: 500");
  assert.equal((await status(page)).score, 0);
});

test("a draft survives a reload, a link, a built-in preset, and its own deletion", async () => {
  const page = await openText(stillTarget);
  await typeAtEnd(page, "name: Still", " and mine");
  // Until it is stored, the page asks before it is left.
  await until(page, () => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await page.reload();
  await seesText(page, ".cm-line", "Still and mine");

  await page.evaluate((fragment) => (location.hash = fragment), linkTo(stillTarget));
  await until(page, () => game.file.endsWith("shared-2.yaml"));
  await page.click("#new");
  await photograph(page, "workshop-new");
  await page.click("#built-ins code >> text=skeet");
  await until(page, () => game.file.endsWith("my-skeet.yaml"));
  assert.deepEqual(await draftsOf(page), ["my-first-steps.yaml", "my-skeet.yaml", "shared-2.yaml", "shared.yaml"]);

  await page.selectOption("#drafts", "shared.yaml");
  await page.click("#delete");
  await page.reload();
  await page.click("#restore");
  await seesText(page, ".cm-line", "Still and mine");

  const other = await open("workshop/index.html", page.context());
  await typeAtEnd(other, "name: Still", " too");
  await seesText(page, ".cm-line", "Still and mine too");
});

test("files open and save with their pictures, and a shared link plays them", async () => {
  const page = await open("workshop/index.html", await site.newContext(desk));
  const text = stillTarget.replace("shape", "image: 点.svg, shape");
  await site.choose(page, "#open", { "靶子.yaml": `\ufeff${text.replaceAll("\n", "\r\n")}` });
  await seesText(page, "#problem-list", "no picture '点.svg'");
  await page.click("#share");
  await seesText(page, "#message", "Mend them first");
  await page.keyboard.press("Escape");
  await page.click("#pictures-tab");
  await site.choose(page, "#add-pictures", { "点.svg": dot });
  await until(page, () => game.file.endsWith("靶子.yaml"));
  await photograph(page, "workshop-pictures");

  const zip = readFileSync(await site.save(page, "#save"));
  assert.deepEqual(
    Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, strFromU8(bytes)]),
    [
      ["靶子.yaml", text],
      ["点.svg", dot],
    ],
  );
  await page.click("#share");
  await page.locator("#link").waitFor();
  await photograph(page, "workshop-share");
  const link = await page.inputValue("#link");
  await page.close();

  const friend = await open(link, await site.newContext(desk));
  await until(friend, () => game.isPlaying && game.file.endsWith("靶子.yaml"));
  await friend.keyboard.press("Escape");
  await friend.click("#workshop");
  await seesText(friend, ".cm-line", "image: 点.svg");
  await site.choose(friend, "#open", { "again.zip": zip });
  assert.equal(await textOf(friend), text);
  await site.choose(friend, "#open", { "gbk.yaml": Buffer.from([0x23, 0xb7, 0xc9, 0xb5, 0xfa]) });
  await seesText(friend, "#message", "not saved as UTF-8");
});

test("the bots give the desktop's report while the game runs on, and can be stopped", async () => {
  const page = await open("workshop/index.html", await site.newContext(desk));
  await openTemplate(page, "formation");
  await page.click("#balance-tab");
  const report = await page.locator("#balance-result pre").textContent();
  assert.equal(report, site.desktopGame("simulate", "formation", "--bot", "median", "--games", "20").stdout);
  await until(page, () => document.querySelector("#balance-result img").naturalWidth > 0);
  await photograph(page, "workshop-balance");

  await page.click("#restart");
  await page.selectOption("#games", "500");
  await page.click("#run-bots");
  await afterTicks(page, 20);
  await page.click("#stop-bots");
  await seesText(page, "#balance-result", "Stopped");
});

test("it fits a phone either way, in Chinese, and the keyboard reaches every control", async () => {
  const page = await open("workshop/index.html?lang=zh", await site.newContext(site.phone));
  await page.click("#problems-tab");
  await seesText(page, "#verdict", "没有问题");
  for (const [width, height] of [
    [844, 390],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    await afterTicks(page, 20);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    await photograph(page, `workshop-phone-${width}`);
  }

  const reached = new Set();
  for (let press = 0; press < 50; press++) {
    if (await page.locator(".cm-focused").count()) await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    reached.add(await page.evaluate(() => document.activeElement.id || document.activeElement.role));
  }
  for (const id of "drafts new open save share textbox canvas pause time balance-tab".split(" "))
    assert.ok(reached.has(id), id);
});
