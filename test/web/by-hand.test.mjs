// The workshop for someone who has never seen YAML.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as site from "./site.mjs";
import { draftOf, dragBy, laptop, openTemplate, openText, pauseAt, tablet, typeAtEnd } from "./workshop.mjs";

const { click, colourAt, flick, open, photograph, seesText, status, stillTarget, until } = site;
site.useSite();

const numberIn = (page, line, nth = 0) => page.locator(".cm-line", { hasText: line }).locator(".cm-number").nth(nth);
const handle = (page, name) => page.locator("#handles").getByRole("button", { name, exact: true });
const isYellow = ([red, green, blue]) => red > 150 && green > 150 && blue < 110;

async function eventually(test) {
  for (let tries = 0; !(await test()); tries++) {
    assert.ok(tries < 200, String(test));
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

test("a number is dragged within its limits, as one edit, and the game comes back to the same moment", async () => {
  const text = stillTarget
    .replace("size: 6,", "size: 6,   tilt: [10, 20],")
    .replace("600 }", "600 } # Mine.")
    .replace("trials: 2", "trials: 9");
  const page = await openText(text);
  await until(page, () => game.isPlaying && game.tick > 20);
  await click(page, 640, 360);
  await until(page, () => game.score === 7);
  const tick = (await status(page)).tick + 200;
  await pauseAt(page, tick);
  assert.ok(!isYellow(await colourAt(page, 780, 280)));

  await dragBy(page, numberIn(page, "target:"), 200);
  assert.equal(await draftOf(page), text.replace("size: 6,", "size: 11,"));
  await eventually(async () => isYellow(await colourAt(page, 780, 280)));
  await dragBy(page, numberIn(page, "target:", 3), 8);
  await until(page, () => game.score === 9);
  assert.deepEqual(await status(page).then((game) => [game.tick, game.isPaused]), [tick, true]);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  assert.equal(await draftOf(page), text);

  await dragBy(page, numberIn(page, "target:", 1), 300);
  await dragBy(page, numberIn(page, "middle:"), 500);
  assert.equal(await draftOf(page), text.replace("[10, 20]", "[20, 20]").replace("x: 0.5", "x: 1"));
  await numberIn(page, "trials:").click();
  await page.keyboard.press("Alt+ArrowUp");
  await page.keyboard.press("Alt+Shift+ArrowUp");
  assert.match(await draftOf(page), /trials: 20,/);
  await page.keyboard.press("Home");
  await page.keyboard.press("Alt+ArrowDown");
  assert.equal((await draftOf(page)).replace(/[\d.]/g, ""), text.replace(/[\d.]/g, ""));
});

test("in a later round, an edit that changes no rule changes nothing, and Pause after the end shows the field", async () => {
  const page = await openText(`${stillTarget.replace("trials: 2", "trials: 1")}repeat: { times: 1 }\n`);
  await until(page, () => game.isPlaying && game.tick > 20);
  await click(page, 640, 360);
  await until(page, () => game.round === 2);
  const tick = (await status(page)).tick + 100;
  await pauseAt(page, tick);
  await typeAtEnd(page, "name: Still", "er");
  await page.waitForTimeout(1500);
  await until(page, (wanted) => game.tick === wanted && game.round === 2 && game.score === 7, tick);

  await page.click("#pause");
  await site.afterTicks(page, 40);
  await click(page, 640, 360);
  await until(page, () => game.isOver);
  await page.click("#pause");
  await handle(page, "Launcher middle").waitFor();
});

test("colours, pictures and sounds are picked from lists that show and play them, and ids are completed", async () => {
  const text = `${stillTarget.replace("shape: ball", "image: cow").replace("gravity: 0", "gravity: 0, backdrop: farm")}sounds: { hit: pop } # Mine.\n`;
  const context = await site.newContext(laptop);
  await context.addInitScript(() => (HTMLMediaElement.prototype.play = async () => (window.hasListened = true)));
  const page = await openText(text, context);
  await page.click(".cm-pick[data-noun=colour]");
  await photograph(page, "hand-colours");
  await page.click("#choices >> text=teal");
  await page.locator(".cm-pick[data-noun=picture]").click();
  await until(page, () => [...document.querySelectorAll("#choices img")].every((image) => image.naturalWidth > 0));
  await photograph(page, "hand-pictures");
  await page.click("#choices >> text=wasp");

  await typeAtEnd(page, "sounds:", "");
  for (let press = 0; press < " } # Mine.".length; press++) await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("F2");
  await page.locator("#choices [aria-current=true]:focus").waitFor();
  await photograph(page, "hand-sounds");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await until(page, () => window.hasListened);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  const picked = text.replace('"#ffff00"', "teal").replace("cow", "wasp");
  await eventually(async () => (await draftOf(page)) === picked.replace("pop", "quack"));
  await page.click("#undo");
  assert.equal(await draftOf(page), picked);

  await page.click(".cm-pick[data-noun=backdrop]");
  await page.locator("#choices [aria-current=true] img").waitFor();
  await photograph(page, "hand-backdrops");
  await page.keyboard.press("Escape");

  await typeAtEnd(page, "trials: 2", "\n- speed: 0\ndisks: [");
  await seesText(page, ".cm-completionLabel", "target");
  await page.keyboard.press("Escape");
  await typeAtEnd(page, "target:", "\nother:\nimage: ");
  await page.locator(".cm-tooltip-autocomplete li:has(img)", { hasText: "apple" }).waitFor();
  await photograph(page, "hand-completion");
});

const course = `extends: lesson
world: { gravity: 0 }
disks:
  moth:
    color: pink
    flight: [{ do: run, script: fly, with: { high: 0.80 } }]
scripts:
  fly: # Through the middle.
    - { do: move, x: 0.7,  y: $high, via: [[0.3, 0.4]], seconds: 3 }
obstacles:
  rock: { x: 0.5, y: 0.2 }
launchers:
  gate: { x: 0, y: [0.3, 0.4], angle: 0 } # On the edge.
  copy: { like: gate, x: 1 }
rounds:
  - steps:
      - { do: launch, disk: moth, from: [gate, copy] }
      - { do: launch, disk: moth, at: { x: 0.2, y: 0.6 } }
`;

test("a number that a script is run with keeps to the limits of the keys at which it is used", async () => {
  const text = course
    .replace("script: fly, with: { high: 0.80 }", "script: fly-off, with: { up: 0.8, time: [1, 2] }")
    .replace(
      "seconds: 3 }",
      "seconds: 3 }\n  fly-off: [{ do: wait, seconds: $time }, { do: run, script: fly, with: { high: $up } }]",
    );
  const page = await openText(text, await site.newContext(laptop));
  await dragBy(page, numberIn(page, "flight:"), 600);
  await dragBy(page, numberIn(page, "flight:", 1), 200);
  assert.equal(await draftOf(page), text.replace("up: 0.8, time: [1, 2]", "up: 2, time: [2, 2]"));
  await seesText(page, "#verdict", "No problems");
});

test("in a pause, launchers, obstacles, places and waypoints are dragged, and only their numbers change", async () => {
  const page = await openText(course, await site.newContext(laptop));
  await pauseAt(page, 100);
  await handle(page, "Launcher gate").waitFor();
  await photograph(page, "hand-field");
  const { width, height } = await page.locator("#field").boundingBox();
  const drags = [
    ["Launcher gate", 0.005, 0.2, "y: [0.3, 0.4]", "y: [0.5, 0.6]"],
    ["Launcher copy", 0, -0.1, "x: 1 }", "x: 1, y: [0.2, 0.3] }"],
    ["Obstacle rock", 0.1, 0.1, "x: 0.5, y: 0.2", "x: 0.6, y: 0.3"],
    ["Place moth", -0.1, 0, "x: 0.2,", "x: 0.1,"],
    ["Waypoint moth via", 0, 0.3, "[[0.3, 0.4]]", "[[0.3, 0.7]]"],
    ["Waypoint moth move", 0, -0.2, "0.80", "0.6"],
  ];
  for (const [name, right, up, before, after] of drags) {
    const paths = await page.getAttribute("#paths", "d");
    await dragBy(page, handle(page, name), right * width, -up * height);
    assert.equal(await draftOf(page), course.replace(before, after), name);
    if (name.startsWith("Waypoint")) await eventually(async () => (await page.getAttribute("#paths", "d")) !== paths);
    await page.keyboard.press("Control+z");
    assert.equal(await draftOf(page), course, name);
    if (name === "Launcher gate") await eventually(async () => (await page.getAttribute("#paths", "d")) === paths);
  }

  await handle(page, "Launcher gate").focus();
  await page.keyboard.press("Shift+ArrowUp");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowUp");
  assert.equal(await draftOf(page), course.replace("[0.3, 0.4], angle: 0", "[0.4, 0.5], angle: 1"));
  await until(page, () => game.isPaused && game.tick === 100);
});

test("a newcomer does the first steps in Chinese, on a tablet, and each is checked in the game", async () => {
  const page = await open("workshop/index.html?lang=zh", await site.newContext(tablet));
  const deeds = [
    () => flick(page, numberIn(page, "size:"), 100, 0),
    () => page.tap("#use-sample"),
    async () => {
      await pauseAt(page, 150);
      await flick(page, handle(page, "发射器 left"), 0, -160);
    },
    () => page.tap("#add-enemy"),
    () => page.tap("#add-round"),
    () => page.tap("#add-rule"),
    () => page.tap("#use-sample"),
  ];
  await seesText(page, ".cm-line", "这段文字就是整个游戏");
  for (const [index, deed] of deeds.entries()) {
    await page.tap("#hint");
    assert.equal(await page.locator("#task-list .done").count(), index);
    await photograph(page, `steps-tablet-${index + 1}`);
    await deed();
    await page.locator("#task-list .done").nth(index).waitFor();
    if (index < deeds.length - 1) await page.tap("#next-task");
  }
  await seesText(page, "#task-state", "全部完成");
  await page.reload();
  await seesText(page, "#task-state", "全部完成");
  const file = site.scratchFile("first.yaml", await draftOf(page));
  assert.equal(site.desktopGame("check", file).stderr, "");
});

test("an enemy, a round and a rule can be added to every template, and to what extends or is JSON", async () => {
  const page = await open("workshop/index.html?lang=zh", await site.newContext(laptop));
  await page.click("#new");
  await photograph(page, "hand-new-zh");
  const ids = await page.locator("#built-ins code").allTextContents();
  for (const name of await page.locator("#built-ins :is(b, small)").allTextContents())
    assert.match(name, /\p{Script=Han}/u);
  await page.keyboard.press("Escape");
  const json = `{"disks": {"a": {"color": "red"}}, "rounds": [{"speed": 0, "disks": "a"}], "rules": [], "launchers": {"b": {"x": 0.5, "y": 0.5, "angle": 0}}}`;
  for (const id of [...ids, "extends: orchard", json]) {
    if (ids.includes(id)) await openTemplate(page, id);
    else {
      await page.evaluate((link) => (location.hash = link), site.linkTo(id, { name: `${id.length}.yaml` }));
      await until(page, (name) => game.file.endsWith(name), `/${id.length}.yaml`);
    }
    for (const button of ["#add-enemy", "#add-round", "#add-rule"]) {
      const before = await draftOf(page);
      await page.click(button);
      await eventually(
        async () =>
          (await draftOf(page)).length > before.length || assert.ok(await page.isHidden("#message"), `${id} ${button}`),
      );
    }
    const [file, trace] = [site.scratchFile("added.yaml", await draftOf(page)), site.scratchPath("added.jsonl")];
    assert.doesNotMatch(
      site.desktopGame("simulate", file, "--ticks", "3000", "--json", "--trace", trace).stderr,
      /(error|warning):/,
      id,
    );
    assert.match(site.readText(trace), /"kind":"enemy1"/, id);
  }
});

test("what an input method is composing is left alone, and then a Chinese colon is explained in Chinese", async () => {
  const page = await open(`workshop/index.html?lang=zh${site.linkTo(stillTarget)}`, await site.newContext(laptop));
  await seesText(page, "#verdict", "没有问题");
  await page.locator(".cm-line span", { hasText: "lifetime" }).hover();
  await seesText(page, ".cm-tooltip .help", "多少秒后算作逃走");
  const method = await page.context().newCDPSession(page);
  const compose = async (spelling, text) => {
    for (let length = 1; length <= spelling.length; length++) {
      await method.send("Input.imeSetComposition", {
        text: spelling.slice(0, length),
        selectionStart: length,
        selectionEnd: length,
      });
      await page.waitForTimeout(70);
    }
    const problems = await page.locator("#problem-list").textContent();
    assert.ok(!problems.includes(spelling.slice(0, 2)), problems);
    await method.send("Input.insertText", { text });
  };
  await typeAtEnd(page, "target:", "\n");
  await compose("bian'fu", "蝙蝠：");
  await seesText(page, "#problem-list", "这里用了中文冒号");
  await photograph(page, "hand-colon-zh");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(": { color: red, size: 2, text: ");
  await compose("ni'hao", "你好");
  await typeAtEnd(page, "trials: 2", "");
  for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await page.keyboard.type(", disks: target");
  await seesText(page, "#problem-list .warning", "飞碟 '蝙蝠' 没有被用到");
  assert.match(await draftOf(page), /\n {2}蝙蝠: \{ color: red, size: 2, text: 你好\}\n/);

  await page.click("#balance-tab");
  await seesText(page, "#balance-result pre", "由普通机器人游玩");
  await photograph(page, "hand-balance-zh");
  const [guide] = await Promise.all([page.context().waitForEvent("page"), page.click("#guide")]);
  await seesText(guide, "h1", "十分钟");
});

test("a clicked disk is ringed, and its own step stands out and is in view", async () => {
  const page = await open("workshop/index.html", await site.newContext(laptop));
  await photograph(page, "hand-first-en");
  await openTemplate(page, "formation");
  await page.fill("#round", "2");
  await page.press("#round", "Enter");
  await pauseAt(page, 342);
  await page.addStyleTag({ content: "#handles { display: none }" });
  const lines = new Set();
  for (let x = 80; x < 1280 && lines.size < 2; x += 60) {
    for (let y = 100; y < 400; y += 50) {
      await click(page, x, y);
      await site.afterFrames(page, 1);
      if (await page.isHidden("#picked")) continue;
      lines.add(await page.locator(".cm-line.picked.cm-activeLine").textContent());
      if (lines.size === 2) break;
    }
  }
  assert.equal(lines.size, 2);
  await photograph(page, "hand-picked");
  assert.ok((await page.locator("#time").boundingBox()).width > 400);
  await page.hover("#time");
  await page.mouse.wheel(0, 100);
  await until(page, () => game.tick === 343);
});

test("the page tells the truth about what runs, and a rename, a deletion or a bad link loses nothing", async () => {
  const text = `${stillTarget}  - { trials: 1, speed: 0 }\n`;
  const page = await openText(text, await site.newContext(laptop));
  await page.fill("#round", "2");
  await page.press("#round", "Enter");
  await until(page, () => game.round === 2 && game.tick > 60);
  await click(page, 640, 360);
  await until(page, () => game.isOver);
  await site.afterFrames(page, 100);
  await photograph(page, "hand-results");
  await page.keyboard.press("Escape");
  await seesText(page, "#verdict", "showing something else");
  await page.click("#restart");
  await seesText(page, "#verdict", "The game shows this text");
  assert.equal((await status(page)).round, 2);

  await typeAtEnd(page, "name: Still", "er");
  await page.click("#rename");
  for (const [name, fault] of [
    ["  ", "at least one letter"],
    ["a/b", "cannot have"],
    ["MY-first-steps", "already"],
    ["mine"],
  ]) {
    await page.fill("#rename-input", name);
    await page.press("#rename-input", "Enter");
    if (fault) await seesText(page, "#rename-fault", fault);
  }
  await until(page, () => game.file.endsWith("/mine.yaml") && game.round === 2);
  await page.click("#undo");
  assert.equal(await draftOf(page), text);

  await page.click("#balance-tab");
  await page.locator("#balance-result img").waitFor();
  const other = await open("workshop/index.html", page.context());
  await until(other, () => game.file.endsWith("/mine.yaml"));
  await other.click("#delete");
  await page.bringToFront();
  await seesText(page, "#toasts", "in another tab");
  assert.deepEqual(await page.locator("#drafts option").allTextContents(), ["my-first-steps.yaml"]);
  assert.equal(await page.locator("#balance-result img").count(), 0);
  await seesText(page, "#restore", "mine.yaml");

  await page.evaluate(() => (location.hash = "#game"));
  await seesText(page, "#message", "cut short");
  await page.keyboard.press("Escape");
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error());
    document.execCommand = () => false;
  });
  await page.click("#share");
  await page.click("#copy");
  await seesText(page, "#link-note", "Hold a finger on it");
});
