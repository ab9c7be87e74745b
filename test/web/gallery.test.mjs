// The class's games on the teacher's page.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import * as site from "./site.mjs";
import { laptop, tablet } from "./workshop.mjs";

const { linkTo, photograph, seesText, stillTarget, until } = site;
site.useSite();

const named = (name, text = stillTarget) => text.replace(/^name:.*/m, `name: ${JSON.stringify(name)}`);
const example = (name) => site.readText(join(site.root, `data/examples/${name}.yaml`));
const tileOf = (page, text) => page.locator("#tiles article", { hasText: text });
const isDone = (page) => page.locator("#save-games:enabled").waitFor({ timeout: 200_000 });
const follow = async (page, link) => (await Promise.all([page.context().waitForEvent("page"), link.click()]))[0];

const paste = (page, text) =>
  page.evaluate((log) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", log);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

test("a chat log of sixty games becomes a gallery, where a broken, huge or endless one spoils only its tile", async () => {
  const page = await site.open("class/index.html", await site.newContext(laptop));
  await photograph(page, "gallery-empty");
  const link = (text) => `https://example.org/ufo/index.html${linkTo(text)}`;
  const forEver = "  - steps: [{ do: repeat, steps: [{ do: launch }, { do: wait, until: clear }] }]\n";
  const messages = [
    `张三 10:01\n我的游戏 ${link(example("marsh"))}。`,
    `Li Si:\n${link(example("pegs")).replace(/.{70}/g, "$&\r\n")}`,
    `=cmd|calc: ${link(named('=HYPERLINK("x") <img src=x onerror=alert(1)>'))}`,
    `typo: ${link(stillTarget.replace("points", "pionts"))}`,
    `cut: ${link(example("skeet")).slice(0, 300)}`,
    `huge: ${link(stillTarget.replace("trials: 2, count: 1", "sustain: 10000, seconds: 900").replace("size: 6", "size: 0.3").replace("x: 0.5, y: 0.5", "x: [0, 1], y: [0, 1]"))}`,
    `endless: ${link(stillTarget + forEver)}`,
    `bomb: ${link("#".repeat(120 << 20))}`,
    ...Array.from({ length: 50 }, (_, at) => `Student ${at + 2}: ${link(named(`Game ${at + 2}`))}`),
    `Student 2: ${link(named("Game 2"))}`,
    `Copier(12345678): ${link(named("Game 2"))}`,
    `王小五\n2026年12月30日 10:01\n老师好\n我改了首领\n${link(named("Game 1"))}`,
  ];
  await paste(page, messages.join("\n\n"));
  assert.equal(await page.locator("#tiles article").count(), 60);
  // The page answers while the games are read.
  await page.fill("#log", "hello");
  await page.click("#read-log");
  await seesText(page, "#message", "no shared link");
  assert.ok(await page.isDisabled("#save-games"));
  await page.keyboard.press("Escape");
  await isDone(page);
  await photograph(page, "gallery-sixty");

  for (const [sender, says] of [
    ["张三 10:01 我的游戏", /Marsh.*No problems.*casual\d+ \/ \d+/],
    ["Li Si", /Pegs.*The bots cannot play it\. \w/],
    ["typo", /Line 4: unknown key 'pionts'.*Open a copy/],
    ["cut", /cut short/],
    ["huge", /too heavy/i],
    ["endless", /had not ended after 15 minutes/],
    ["bomb", /more than the game will open/],
    ["Copier(12345678)", /Game 2/],
    ["王小五 2026年12月30日 10:01 我改了首领", /Game 1/],
    ["Student 51", /Game 51.*good10 \/ 10\d/],
  ])
    assert.match(
      await page.locator("#tiles article", { has: page.getByText(sender, { exact: true }) }).textContent(),
      says,
    );
  assert.equal(await page.locator("#tiles img").count(), 56);
  const picture = await tileOf(page, "Game 51").locator("img").screenshot();
  const [red, green, blue] = await site.pixelsOf(page, picture, { x: 150, y: 85, width: 1, height: 1 });
  assert.ok(red > 150 && green > 150 && blue < 110, `${[red, green, blue]}`);

  const rows = site.readText(await site.save(page, "#save-games")).split("\r\n");
  assert.equal(rows.length, 62);
  assert.match(rows[3], /^'=cmd\|calc,"'=HYPERLINK\(""x""\) <img src=x onerror=alert\(1\)>",ok,0,0,10,10,14,/);
  assert.match(rows[4], /^typo,shared\.yaml,broken,1,0,/);

  const handedBack = await site.save(page, "#hand-back");
  assert.match(rows[7], /^endless,.*?,endless,/);
  assert.doesNotMatch(site.readText(handedBack), /12345678/);
  const student = await page.context().newPage();
  await student.goto(pathToFileURL(handedBack).href);
  assert.deepEqual([await student.locator("script").count(), await student.locator("img").count()], [0, 56]);
  await photograph(student, "gallery-handed-back");
  const game = await follow(student, tileOf(student, "Game 7").getByText("Play"));
  await until(game, () => window.game?.isPlaying && game.file.endsWith("shared.yaml"));
  await game.close();
  const copy = await follow(page, tileOf(page, "typo").getByText("Open a copy"));
  await seesText(copy, "#problem-list", "pionts");
  await copy.close();

  await page.click("#clear-games");
  await site.choose(page, "#choose-zips", { "games.html": readFileSync(handedBack) });
  await seesText(page, "#tiles article:first-child", /Marsh张三 10:01/);
});

test("dropped files and zips are games too, with their own pictures, in Chinese", async () => {
  const page = await site.open("class/index.html?lang=zh", await site.newContext(tablet));
  const { zipSync } = site.fromPage("fflate");
  const photo = Buffer.concat([readFileSync(join(site.root, "test/pictures/sprite.png")), randomBytes(1 << 20)]);
  const own = zipSync({
    "game/我的.yaml": Buffer.from(named("大图", stillTarget.replace("shape", "image: a.png, shape"))),
    "game/a.png": photo,
  });
  await site.choose(page, "#choose-zips", {
    "全班.zip": zipSync({ "王五.zip": own, "赵六.yaml": Buffer.from(example("quiz")) }),
    "错的.yaml.txt": "disks：\n  a: 1\n",
    "坏的.zip": "PK",
    "群聊.txt": Buffer.from(`\ufeff孙七：\r\n${site.address}index.html${linkTo(example("formation"))}`, "utf16le"),
  });
  await isDone(page);
  await photograph(page, "gallery-tablet-zh");
  assert.equal(await page.locator("#tiles article").count(), 5);
  await seesText(page, "#tiles article", /错的.*中文冒号/);
  await seesText(page, "#tiles article", /坏的.*无法读取/);
  await seesText(page, "#tiles article", /孙七.*休闲/);
  await seesText(page, "#tiles article", /赵六.*机器人不识字/);
  // It is too large for a link.
  const game = await follow(page, tileOf(page, "大图").getByText("开始玩"));
  await until(game, () => window.game?.isPlaying && game.file.endsWith("我的.yaml"));
});
