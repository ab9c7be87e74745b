// Building, checking and playing a student's C++ in the page. One page serves all, since a compiler is slow to start.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as course from "./course.mjs";
import * as site from "./site.mjs";

const { changesOf, goTo, openTask, press, spoiled, spotOf, stateAfter, tasks, told, type, waitFor } = course;
const { photograph, seesText } = site;
site.useSite();

const rightZero = tasks["00"].right["00-cpp.cpp"];
const zeroDoing = (code) => ({ "00-cpp.cpp": spoiled(rightZero, "saucer.armour = 3;", code) });
const lineOfZero = rightZero.split("\n").indexOf("    saucer.armour = 3;") + 1;

async function theDownloadGoesOn(page) {
  await page.route("**/clang-2-*", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await openTask(page, "00");
  assert.equal(await press(page, "#check"), "failed");
  assert.match(await told(page), /clang-2-.*HTTP 503/);
  await page.click("#check");
  await seesText(page, "#fetching", "the compiler, once");
  await photograph(page, "compiler-fetching");
  await stateAfter(page, "busy");
  assert.match(await told(page), /Not solved yet/);

  await page.reload();
  await press(page, "#check");
  const parts = site.host.asked.filter((path) => path.endsWith(".bin"));
  assert.deepEqual(parts, [...new Set(parts)]);
}

async function eachTaskIsChecked(page, name) {
  await openTask(page, name);
  assert.equal(await press(page, "#check"), "failed");
  assert.ok(
    (await page.locator(".claims .fails, .claims .not-reached").count()) > 0 || /leaks/.test(await told(page)),
    await told(page),
  );
  await type(page, changesOf(tasks[name]));
  assert.equal(await press(page, "#check"), "passed", await told(page));
  assert.equal(await page.locator("#report h4").count(), 0, await told(page));
  assert.match(await page.textContent("#lessons option:checked"), /^✓ /);
}

async function aSlipIsExplained(page) {
  await openTask(page, "00");
  for (const [code, words] of [
    ["saucer.armour = 3；", "Chinese punctuation"],
    ["saucer.armour = 3", "A semicolon is missing"],
    ["saucer.armor = 3;", "It has no member armor"],
    ["saucer->armour = 3;", "That is no pointer"],
    ["Saucer* it = null;", "That is C#"],
    ["float speed = 240f;", "only a number with a point"],
    ["int[] all = new int[3];", "an array of C#"],
    ["auto a = std::make_unique<int>(); auto b = a;", "A unique_ptr cannot be copied"],
  ]) {
    await type(page, zeroDoing(code));
    await press(page, "#check");
    assert.match(await told(page), new RegExp(`${words}[^]*line ${lineOfZero} of[^]*The compiler says`));
    await seesText(page, ".cm-line:has(.cm-lintRange-error, .cm-lintPoint-error)", code);
  }
  await page.click("#language");
  await seesText(page, ".slip", "不能复制");
  await photograph(page, "compiler-slip");
  await page.click("#language");
}

async function aRunawayIsStopped(page) {
  await openTask(page, "00");
  for (const [code, words] of [
    ["for (;;) {}", "a loop that never ends"],
    ["for (;;) try { throw 1; } catch (...) {}", "a loop that never ends"],
    ["Saucer* none = nullptr; none->armour = 3;", "null pointer"],
    ["Repair(saucer); ++saucer.armour;", "stack overflowed"],
    ["for (;;) new char[1 << 20];", "too much memory"],
  ]) {
    await type(page, zeroDoing(code));
    assert.equal(await press(page, "#check"), "failed");
    assert.match(await told(page), new RegExp(`${words}[^]*line ${lineOfZero} of`));
  }
  await photograph(page, "compiler-runaway");
  await type(page, zeroDoing("for (;;) {}"));
  await page.click("#check");
  await page.click("#halt");
  await seesText(page, "#headline", "Stopped.");
  await type(page, tasks["00"].right);
  assert.equal(await press(page, "#check"), "passed");
}

async function anEditedStagePlays(page) {
  await goTo(page, "stage/1");
  const main = tasks.S1.untouched["main.cpp"];
  await type(page, { "main.cpp": spoiled(main, "190, 120, 60", "400, 120, 60") });
  await page.keyboard.press("Control+Enter");
  await waitFor(async () => (await spotOf(page, [156, 156, 171]))?.y > 400);
  await page.selectOption("#version", "1");
  await seesText(page, "#headline", "Running: the naive version");
  await page.selectOption("#version", "0");

  await type(page, { "main.cpp": spoiled(main, "if (g_x > 1020)\n        g_x = -60;", "while (g_x > 100) {}") });
  await page.click("#run");
  assert.equal(await stateAfter(page, "busy", "playing"), "failed");
  assert.match(await told(page), /never ends[^]*while \(g_x > 100\)/);

  await goTo(page, "stage/4");
  await type(page, { "UserGUI.h": spoiled(tasks.S4.untouched["UserGUI.h"], '"Score ', '"得分 ') });
  assert.equal(await press(page, "#run"), "playing", await told(page));
  await photograph(page, "compiler-chinese-stage");
}

async function theStudentsOwnGamePlays(page) {
  await openTask(page, "A3");
  assert.equal(await press(page, "#run"), "playing", await told(page));
  const basketIsAt = (x) =>
    page.evaluate((share) => {
      const canvas = document.getElementById("screen");
      return (
        canvas.getContext("2d").getImageData(share * canvas.width, (680 / 720) * canvas.height, 1, 1).data[0] > 240
      );
    }, x / 1280);
  await waitFor(() => basketIsAt(640));
  await page.keyboard.down("ArrowLeft");
  await waitFor(() => basketIsAt(40));
  await page.keyboard.up("ArrowLeft");
  await page.dispatchEvent("#arrows [value=ArrowRight]", "pointerdown");
  await waitFor(() => basketIsAt(1240));
  await photograph(page, "compiler-catch");
}

async function pongPlays(page) {
  await goTo(page, "examples/README");
  await page.click(".cm-content");
  await page.keyboard.press("Control+Enter");
  await page.locator("#screen:focus").waitFor({ timeout: 60_000 });
  const picture = () => page.evaluate(() => document.getElementById("screen").toDataURL());
  const first = await picture();
  await waitFor(async () => (await picture()) !== first);
  await photograph(page, "compiler-pong");
}

async function eachExperimentRuns(page) {
  for (const [id, hasWindow] of [
    ["03-pool", false],
    ["08-post-office", false],
    ["09-spatial", true],
    ["10-card-fan", true],
  ]) {
    await goTo(page, `tour/${id}`);
    await page.click("article .command[title*='--try']");
    assert.equal(await stateAfter(page, "busy"), hasWindow ? "playing" : "ready", await told(page));
    if (hasWindow) await page.hover("#screen");
    else
      assert.equal(
        await page.textContent("#report pre"),
        (await page.textContent("article pre[data-kind=text]")).trim(),
      );
    await page.waitForTimeout(300);
    await photograph(page, `compiler-${id}`);
  }
}

test("C++ in the page", async () => {
  const page = await course.openCourse();
  const failures = [];
  const attempt = (name, work) => work().catch((error) => failures.push(`${name}: ${error.stack}`));
  await theDownloadGoesOn(page);
  for (const name of Object.keys(tasks)) await attempt(name, () => eachTaskIsChecked(page, name));
  for (const part of [
    theStudentsOwnGamePlays,
    pongPlays,
    aSlipIsExplained,
    aRunawayIsStopped,
    anEditedStagePlays,
    eachExperimentRuns,
  ])
    await attempt(part.name, () => part(page));
  assert.equal(failures.join("\n\n"), "");
});
