// Playing the stages with no compiler, and keeping a student's work.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as course from "./course.mjs";
import * as site from "./site.mjs";

const { goTo, openCourse, press, spoiled, spotOf, stateAfter, tasks, told, type, waitFor } = course;
const { photograph, seesText } = site;
site.useSite();

const grey = [156, 156, 171];
const green = [123, 224, 176];
const shown = (page) => page.innerText(".cm-content");
const chosenLesson = (page) => page.textContent("#lessons option:checked");
const scoreCorner = (page) =>
  page.evaluate(() => document.getElementById("screen").getContext("2d").getImageData(0, 0, 200, 50).data.join());

/** A page that keeps work, and never gets as far as a compiler. */
async function openToType(path, context) {
  context ??= await site.newContext(course.desk);
  await context.route("**/*.bin", (route) => route.abort());
  return openCourse(path, context);
}

test("each stage and naive version plays at once, and no compiler is fetched", async () => {
  const page = await openCourse();
  for (let stage = 1; stage <= 8; stage++) {
    await goTo(page, `stage/${stage}`);
    for (const button of await page.locator("article .command", { hasText: "▶" }).all()) {
      await button.click();
      assert.equal(await stateAfter(page, "busy"), "playing", await told(page));
      await waitFor(() => spotOf(page, stage === 1 ? grey : green));
    }
    await photograph(page, `stage-${stage}`);
  }
  assert.deepEqual(
    site.host.asked.filter((path) => /\.bin$/.test(path)),
    [],
  );
});

test("a naive version goes wrong as its page says", async () => {
  const page = await openCourse("#stage/1");
  const distanceInASecond = async (button) => {
    await page.getByRole("button", { name: button }).click();
    await stateAfter(page, "busy");
    await page.waitForTimeout(1000);
    return (await waitFor(() => spotOf(page, grey))).x + 60;
  };
  assert.ok(
    (await distanceInASecond("naive version at 120 Hz")) > 2 * (await distanceInASecond("naive version at 30 Hz")),
  );

  for (const [stage, version, words] of [
    [6, "1", /crashed/],
    [7, "2", /IsLocked/],
  ]) {
    await goTo(page, `stage/${stage}`);
    await page.selectOption("#version", version);
    assert.equal(await stateAfter(page, "busy", "playing"), "failed");
    assert.match(await told(page), words);
    await photograph(page, `stage-${stage}-naive`);
  }
});

for (const [name, options] of [
  ["mouse", course.desk],
  ["finger", { ...site.phone, viewport: { width: 390, height: 844 } }],
])
  test(`a ${name} hits a saucer`, async () => {
    const page = await openCourse("?lang=zh#stage/2", await site.newContext(options));
    await page.locator("article .command").first().click();
    await waitFor(async () => (await spotOf(page, green))?.x > 200);
    const before = await scoreCorner(page);
    await waitFor(async () => {
      const point = await course.pointOf(page, await waitFor(() => spotOf(page, green)));
      await (name === "mouse" ? page.mouse.click(...point) : page.touchscreen.tap(...point));
      await page.waitForTimeout(100);
      return (await scoreCorner(page)) !== before;
    });
    await photograph(page, `stage-${name}`);
  });

test("stage 8's rules are changed with no compiler, and a mistake in them is named", async () => {
  const page = await openCourse("#stage/8");
  const rules = tasks.S8.untouched["rules.yaml"];
  await type(page, { "rules.yaml": spoiled(rules, "red: 123, green: 224, blue: 176", "red: 0, green: 90, blue: 255") });
  await press(page, "#run");
  await waitFor(() => spotOf(page, [0, 90, 255]));
  await type(page, { "rules.yaml": spoiled(rules, "size:", "szie:") });
  assert.equal(await press(page, "#run"), "failed");
  assert.match(await told(page), /rules.yaml:11: .*szie/);
  await seesText(page, ".cm-line:has(.cm-lintRange-error)", "szie");
  await page.click("#language");
  await seesText(page, ".slip", "YAML 在这一行");
  assert.deepEqual(
    site.host.asked.filter((path) => /\.bin$/.test(path)),
    [],
  );
});

test("after an edit, Run is of the student's code again", async () => {
  const page = await openToType("#stage/8");
  await page.selectOption("#version", "1");
  await seesText(page, "#headline", "naive version");
  await type(page, { "rules.yaml": `${tasks.S8.untouched["rules.yaml"]}# Mine.\n` });
  await page.click("#run");
  await seesText(page, "#headline", "Running: your code");
});

test("an exercise in a file of the game opens at its function", async () => {
  const page = await openToType("#tour/02-mvc");
  await page.click("#exercise-tab");
  const line = await page.locator(".cm-line", { hasText: "GameScreen::HandleInput(" }).boundingBox();
  const editor = await page.locator("#editor").boundingBox();
  assert.ok(line.y >= editor.y && line.y < editor.y + editor.height / 2);
});

test("work survives a reload, shows in another tab and in the list, and comes back after starting again", async () => {
  const page = await openToType("#stage/3");
  const other = await openCourse("#stage/3", page.context());
  await type(page, { "main.cpp": "// first 第一" });
  await seesText(other, ".cm-content", "first 第一");
  await page.reload();
  await seesText(page, ".cm-content", "first 第一");
  assert.match(await chosenLesson(page), /^✎ Stage 3/);

  await page.click("#start-again");
  assert.match(await chosenLesson(page), /^Stage 3/);
  await type(page, { "main.cpp": "// second" });
  await page.reload();
  await page.click("#bring-back");
  assert.equal(await shown(page), "// first 第一");
  await page.click("#bring-back");
  assert.equal(await shown(page), "// second");
});

test("a storage that is full is told, and the work can still be saved", async () => {
  const page = await openToType("#tour/A2-hat-trick");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await type(page, { "HatTrick.h": "// mine" });
  await seesText(page, "#not-kept", "not keeping your work");
  await goTo(page, "stage/1");
  await page.click("#my-answers");
  const zip = site.fromPage("fflate").unzipSync(readFileSync(await site.save(page, "#save-answers")));
  assert.equal(Buffer.from(zip["docs/tour/assignments/HatTrick.h"]).toString(), "// mine");
});

test("all answers leave as one zip, and open in another browser over nothing that is lost", async () => {
  const page = await openToType("#stage/4");
  page.once("dialog", (dialog) => dialog.accept("Bonus.h"));
  await page.click("#add-file");
  await page.keyboard.type("// bonus");
  await course.openTask(page, "12");
  await type(page, tasks["12"].right);
  await page.click("#my-answers");
  await page.fill("#student", "22331002 李/娜");
  await photograph(page, "course-answers");
  const zip = await site.save(page, "#save-answers");
  assert.ok(zip.endsWith("/22331002 李 娜.zip"), zip);

  const other = await openToType("#tour/12-click");
  await course.openTask(other, "12");
  await type(other, { "ScoreController.cpp": "// older" });
  await other.click("#my-answers");
  await site.choose(other, "#open-answers", { "mine.zip": readFileSync(zip) });
  await seesText(other, "#toasts", "Opened: S4, 12.");
  await other.click("#bring-back");
  assert.equal(await shown(other), "// older");
  await goTo(other, "stage/4");
  await other.click("#files >> text=Bonus.h");
  await seesText(other, ".cm-content", "// bonus");

  await other.click("#my-answers");
  await site.choose(other, "#open-answers", { "cut.zip": readFileSync(zip).subarray(0, 200) });
  await seesText(other, "#message", "cut.zip");
});

test("the sample of each format of kept work opens whole", async () => {
  const sample = readFileSync(join(site.root, "test/samples/answer-1.json"), "utf8");
  const { files, earlier } = JSON.parse(sample);
  const page = await openToType();
  await page.evaluate((text) => localStorage.setItem("hit-ufo/answers/A2", text), sample);
  await course.openTask(page, "A2");
  assert.match(await chosenLesson(page), /^✓✎ A2/);
  assert.equal(await shown(page), files["HatTrick.h"]);
  await page.click("#bring-back");
  assert.equal(await shown(page), earlier[0]["HatTrick.h"]);
});

test("a saved stage builds on a desktop, by its own note", async () => {
  const page = await openToType("#stage/8");
  await type(page, {
    "main.cpp": spoiled(
      tasks.S8.untouched["main.cpp"],
      "while (Frame())",
      'std::cout << "mine " << Frame(); while (false)',
    ),
  });
  const zip = site.fromPage("fflate").unzipSync(readFileSync(await site.save(page, "#save-folder")));
  for (const [path, bytes] of Object.entries(zip)) site.scratchFile(path, bytes);
  const commands = Buffer.from(zip["8-data/BUILD.txt"]).toString().trim().split("\n").slice(-2).join(" && ");
  const options = {
    cwd: site.scratchPath("8-data"),
    env: { ...process.env, SDL_VIDEODRIVER: "dummy" },
    encoding: "utf8",
  };
  assert.equal(execFileSync("sh", ["-c", commands], options), "mine 1");
});
