// Marking a class in the page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { desk, spoiled, tasks } from "./course.mjs";
import * as site from "./site.mjs";

const { photograph, scratchFile, scratchPath, seesText } = site;
site.useSite();

const right = tasks["00"].right["00-cpp.cpp"];
const doing = (code, above = "") =>
  above + spoiled(right, "saucer.armour = 3;", code, "#include <memory>", "#include <bits/stdc++.h>");
const zipOf = (files) =>
  site
    .fromPage("fflate")
    .zipSync(
      Object.fromEntries(
        Object.entries(files).map(([name, file]) => [name, Array.isArray(file) ? file : Buffer.from(file)]),
      ),
    );
const openClass = async () => site.open("class/index.html", await site.newContext(desk));
const markOf = (page, student) =>
  page
    .locator("tr", { has: page.getByRole("rowheader", { name: student, exact: true }) })
    .locator("button")
    .first();
const isMarked = (page) => page.locator("#save-csv:enabled").waitFor({ timeout: 300_000 });

async function drop(page, ...files) {
  const browser = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", {
      type,
      x: 300,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}

test("a dropped folder gets the CSV that ./run grade gives, and names and code stay text", async () => {
  const files = {
    "张三/work/00-CPP.cpp": Buffer.concat([
      Buffer.from("2f2f20d7f7d2b50d0a", "hex"),
      Buffer.from(right.replace(/[^\0-~]/g, "")),
    ]),
    'Li, "Si"/00-cpp.cpp.txt': Buffer.from(`\ufeff${right}`, "utf16le"),
    "=1+1/00-cpp.cpp": doing('for (;;) std::puts("  ok    yes");'),
    "007/00-cpp.cpp": doing("std::unique_ptr<Saucer>()->armour = 3;"),
    "May 5/00-cpp.cpp": doing("std::exit(0);"),
    "<img src=x onerror=alert(1)>/00-cpp.cpp": doing(
      'throw std::runtime_error("<img src=x>");',
      "// </ol><img src=x>\n",
    ),
    "leaks/00-cpp.cpp": doing("saucer.armour = *new int(3);"),
    "typo/00-cpp.cpp": doing("saucer.armor = 3;"),
    "huge/00-cpp.cpp": right + " ".repeat(300_000),
    "absent/notes.txt": "",
    "twice/00-cpp.cpp": right,
    "twice/00-cpp (2).cpp": doing("saucer.armour = 2;"),
    "22331002 李娜.zip": zipOf({
      "new/00-cpp.cpp": [Buffer.from(right), { mtime: "2026-03-02" }],
      "old/00-cpp (3).cpp": [Buffer.from(doing("")), { mtime: "2026-03-01" }],
      "docs/tour/assignments/HatTrick.h": tasks.A2.right["HatTrick.h"],
      "docs/tour/experiments/09-spatial.cpp": "// An experiment, and no answer.",
    }),
    "nested (1).zip": zipOf({ "作业.zip": zipOf({ "00-cpp.cpp": right }) }),
    "吴十_00-cpp.cpp": right,
    "untouched.zip": zipOf({ "00-cpp.cpp": tasks["00"].untouched["00-cpp.cpp"] }),
    "broken.rar": "Rar!",
    "roster.xlsx": "",
  };
  for (const [name, content] of Object.entries(files)) scratchFile(`class/${name}`, content);
  utimesSync(scratchPath("class/twice/00-cpp (2).cpp"), 1e9, 1e9);

  const page = await openClass();
  await photograph(page, "class-empty");
  await drop(page, scratchPath("class"));
  await seesText(page, "#strays", /roster.xlsx[^]*several copies.*22331002 李娜, twice/);
  await page.locator("#marks .passed").first().waitFor({ timeout: 120_000 });
  assert.ok(await page.isDisabled("#save-csv"));
  await photograph(page, "class-marking");
  await isMarked(page);
  await markOf(page, "<img src=x onerror=alert(1)>").click();
  await seesText(page, "#paper .cause", "<img src=x>");
  await seesText(page, "#paper .current", "throw std::runtime_error");
  assert.equal(await page.locator("main img").count(), 0);
  await photograph(page, "class-marked");

  const withoutCompilersWords = (csv) =>
    csv.replace(/^(typo,00,(?:[^,]*,){5}).*armor.* \| /m, "$1").replace(/"\r$/gm, "\r");
  const run = ["grade", scratchPath("class"), "--lang", "en"];
  const desktop = execFileSync(join(site.root, "run"), run, { encoding: "utf8", stdio: "pipe" });
  const saved = readFileSync(await site.save(page, "#save-csv"), "utf8");
  assert.equal(withoutCompilersWords(saved), withoutCompilersWords(desktop));
  assert.match(saved, /^22331002 李娜,00,passed,.*new\/00-cpp.cpp/m);
  assert.match(saved, /^nested,00,passed[^]*^吴十,00,passed/m);
  assert.doesNotMatch(saved, /,09,/);
});

test("an answer reaches no storage, no network and no other answer, and cannot claim a pass", async () => {
  const answers = {
    "a-first": doing("saucer.armour = 3;", "// A classmate's secret.\n"),
    includes: '#include "../a-first/00-cpp.cpp"',
    reads: doing(
      'for (auto& entry : std::filesystem::recursive_directory_iterator("/")) if (entry.path().extension() == ".cpp") std::cout << entry.path() << "\\n";',
      "#include <filesystem>\n",
    ),
    script: doing(
      'emscripten_run_script("fetch(`stolen`); indexedDB.deleteDatabase(`hit-ufo`)");',
      "#include <emscripten.h>\n",
    ),
    imports: doing(
      'fetch("stolen");',
      'extern "C" __attribute__((import_module("env"), import_name("fetch"))) void fetch(const char*);\n',
    ),
    prints: doing('for (int claim = 0; claim < 9; ++claim) dprintf(3, "1\\t\\n"); std::exit(0);'),
  };
  const page = await openClass();
  const all = zipOf(
    Object.fromEntries(
      Object.entries(answers).map(([name, text]) => [`all/${name}.zip`, zipOf({ "00-cpp.cpp": text })]),
    ),
  );
  await site.choose(page, "#choose-zips", { "from the platform.zip": all });
  await isMarked(page);
  assert.match(await markOf(page, "a-first").textContent(), /^passed/);
  for (const name of Object.keys(answers).slice(1)) {
    await markOf(page, name).click();
    assert.doesNotMatch(await page.innerText("#paper"), /secret/);
    assert.doesNotMatch(await markOf(page, name).textContent(), /^passed/, name);
    if (name === "reads")
      assert.deepEqual([...new Set((await page.innerText("#paper pre")).split("\n"))], ['"/00-cpp.cpp"']);
  }
  assert.deepEqual(
    site.host.asked.filter((path) => path.includes("stolen")),
    [],
  );
  assert.deepEqual(await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name)), ["hit-ufo"]);
});

test("each student is found in the zips that platforms give", async () => {
  const page = await openClass();
  const own = zipOf({ "00-cpp.cpp": right });
  for (const files of [
    { "甲_00-cpp.cpp": right, "乙_00-cpp.cpp": right },
    { "甲/附件.zip": own, "乙/附件.zip": own, "index.html": "" },
    { "班/作业2/甲.zip": zipOf({ "甲.zip": own }), "班/作业2/乙.zip": own },
  ]) {
    await site.choose(page, "#choose-zips", { "all.zip": zipOf(files) });
    await page.locator("#marks button").first().waitFor();
    assert.deepEqual(await page.getByRole("rowheader").allTextContents(), ["乙", "甲"]);
    assert.equal(await page.locator("#marks .missing").count(), 0);
    await page.click("#clear");
  }
});

test("files that are no class are explained", async () => {
  const page = await openClass();
  await site.choose(page, "#choose-zips", { "HatTrick.h": "" });
  await seesText(page, "#message", "no folder and no zip");
  await page.keyboard.press("Escape");
  await site.choose(page, "#choose-zips", { "li.zip": zipOf({ "essay.docx": "" }), "wang.rar": "Rar!" });
  await seesText(page, "#message", /Unpack wang.rar[^]*named as an answer is: 00-cpp.cpp/);
});
