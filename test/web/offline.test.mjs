// The site with its host taken away, and a new release of it.
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as course from "./course.mjs";
import * as site from "./site.mjs";

const { host, seesText } = site;
site.useSite();

const newContext = () => site.newContext({ ...course.desk, serviceWorkers: "allow" });
const keptFiles = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return all.map((requests) => requests.map(({ url }) => url.split("/ufo/")[1]));
  });
const hasKept = (page, path, releases = 1) =>
  course.waitFor(async () => (await keptFiles(page)).filter((paths) => paths.includes(path)).length === releases);

/** The same site, but for the course's script and title. */
function nextRelease() {
  const folder = site.scratchPath("next");
  cpSync(site.siteFolder, folder, { recursive: true });
  const files = readdirSync(join(folder, "files")).filter((name) => name.startsWith("course-"));
  const renamed = (text) => files.reduce((all, name) => all.replaceAll(name, `next-${name}`), text);
  for (const path of ["offline.js", "course/index.html", ...files.map((name) => `files/${name}`)]) {
    writeFileSync(
      join(folder, path),
      renamed(readFileSync(join(folder, path), "utf8")).replace("Hit UFO course", "Next"),
    );
    renameSync(join(folder, path), join(folder, renamed(path)));
  }
  return folder;
}

test("the game's page keeps the game alone, which then plays with no network", async () => {
  const context = await newContext();
  const page = await site.open("index.html", context);
  await hasKept(page, "index.html");
  assert.deepEqual([...new Set(host.asked.map((path) => path.replace(/-\w+\./, ".")))].sort(), [
    "files/art-invasion.zip",
    "files/design.zip",
    "files/game.zst",
    "files/play.js",
    "files/play.txt",
    "index.html",
    "offline.js",
  ]);
  assert.equal(host.asked.filter((path) => path.endsWith(".zst")).length, 1);
  await page.close();
  host.isDown = true;
  await site.afterTicks(await site.open("?preset=invasion", context), 5);
});

test("after one visit all pages and the compiler work with no network", async () => {
  const context = await newContext();
  const first = await course.openCourse("#tour/00-cpp", context);
  await course.openTask(first, "00");
  await course.type(first, course.tasks["00"].right);
  await course.press(first, "#check");
  await hasKept(first, "class/index.html");
  await first.close();

  host.isDown = true;
  const page = await course.openCourse("?lang=zh#stage/7", context);
  assert.equal(await course.press(page, "#run"), "playing");
  await course.openTask(page, "00");
  assert.equal(await course.press(page, "#check"), "passed");
  await site.open("workshop/index.html", context);
  await seesText(await site.open("class/", context), "h1", "The class");
});

test("a new release shows at once, leaves an open page whole, and then replaces the old one", async () => {
  const context = await newContext();
  const old = await course.openCourse("#stage/1", context);
  await hasKept(old, "class/index.html");
  host.folder = nextRelease();
  const fresh = await course.openCourse("#stage/1", context);
  assert.match(await fresh.title(), /Next$/);
  await hasKept(fresh, "class/index.html", 2);

  host.isDown = true;
  await course.goTo(old, "tour/05-physics");
  assert.match(await old.title(), /^5\. .*Hit UFO course$/);
  await Promise.all([old.close(), fresh.close()]);
  await course.waitFor(async () => {
    await new Promise((resolve) => setTimeout(resolve, 500));
    const page = await course.openCourse("#stage/1", context);
    assert.match(await page.title(), /Next$/);
    const kept = await keptFiles(page);
    await page.close();
    return kept.length === 1 && !kept[0].some((path) => path.startsWith("files/course-"));
  });
});
