// A designer's pictures look as they do in a browser, in the page and on the desktop alike.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { test } from "node:test";
import * as site from "./site.mjs";
import { desk, openText } from "./workshop.mjs";

site.useSite();

const folder = join(site.root, "test/pictures");
// A browser blurs the sprite, and the game must not.
const names = readdirSync(folder).filter((name) => name !== "sprite.png");
const side = 120;
const placeOf = (number) => ({ x: 160 + 160 * (number % 7), y: 300 + 200 * Math.floor(number / 7) });

/** Each picture on a still disk of its own. With `clear.svg` in their place, it shows what lies behind them. */
function gallery(imageOf) {
  const entries = (entry) => names.map((name, number) => `  n${number}: ${entry(name, placeOf(number))}\n`).join("");
  const launches = names.map((_, number) => `{ do: launch, disk: n${number}, from: n${number}, speed: 0 }`);
  return `world: { gravity: 0 }
disks:\n${entries((name) => `{ image: ${imageOf(name)}, shape: ball, size: ${side / 40}, lifetime: 600 }`)}
launchers:\n${entries((_, { x, y }) => `{ x: ${x / 1280}, y: ${1 - y / 720}, angle: 0 }`)}
rounds: [{ delay: 0, steps: [${launches.join(", ")}] }]`;
}

function desktopShot(text) {
  const shot = site.scratchFile("shot.png");
  const words = ["--seed", "1", "--mute", "--frames", "120", "--screenshot", shot];
  const run = site.desktopGame("play", site.scratchFile("gallery.yaml", text), ...words);
  assert.equal(run.status, 0, run.stderr);
  return readFileSync(shot);
}

/** Edges may differ a little. */
async function compare(page, shot, behind, where) {
  for (const [number, name] of names.entries()) {
    const area = { x: placeOf(number).x - side / 2, y: placeOf(number).y - side / 2, width: side, height: side };
    const [shown, sky] = [await site.pixelsOf(page, shot, area), await site.pixelsOf(page, behind, area)];
    const type = extname(name) === ".svg" ? "svg+xml" : "png";
    const drawn = await page.evaluate(
      async ([src, side]) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const scale = side / Math.max(image.naturalWidth, image.naturalHeight);
        const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
        const pen = new OffscreenCanvas(side, side).getContext("2d");
        pen.drawImage(image, (side - width) / 2, (side - height) / 2, width, height);
        return String.fromCharCode(...pen.getImageData(0, 0, side, side).data);
      },
      [`data:image/${type};base64,${readFileSync(join(folder, name), "base64")}`, side],
    );
    const wanted = [...Buffer.from(drawn, "latin1")];
    const isWrong = (_, at) => {
      const alpha = wanted[at | 3] / 255;
      return at % 4 < 3 && Math.abs(wanted[at] * alpha + sky[at] * (1 - alpha) - shown[at]) > 24;
    };
    const share = wanted.filter(isWrong).length / (3 * side * side);
    assert.ok(share < 0.02, `${name} ${where}: ${(100 * share).toFixed(1)}% of it differs`);
  }
}

test("every format and every part of SVG is drawn as Chromium draws it", async () => {
  const files = names.map((name) => [name, readFileSync(join(folder, name))]);
  files.push(["clear.svg", Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>')]);
  files.forEach(([name, bytes]) => site.scratchFile(name, bytes));
  const behind = desktopShot(gallery(() => "clear.svg"));

  const link = site.linkTo(
    gallery((name) => name),
    { files: files.map(([name, bytes]) => [name, bytes.toString("base64")]) },
  );
  const page = await site.open(`index.html${link}`, await site.newContext({ viewport: { width: 1280, height: 720 } }));
  await site.until(page, () => game.isPlaying && game.tick > 120);
  await site.photograph(page, "pictures");
  const shot = await page.screenshot();
  await page.goto("about:blank");
  await compare(page, shot, behind, "in the page");
  await compare(page, desktopShot(gallery((name) => name)), behind, "on the desktop");
});

test("a damaged picture and a character of no font are named at their lines", async () => {
  const page = await openText(site.stillTarget, await site.newContext(desk));
  const cut = readFileSync(join(folder, "colours.svg")).subarray(0, 150);
  await site.choose(page, "#open", {
    "a.yaml": site.stillTarget.replace("shape", "image: a.svg, shape"),
    "a.svg": cut,
  });
  await site.seesText(page, "#problem-list", "Line 4'a.svg' is cut short or damaged");
  await site.choose(page, "#open", { "a.svg": '<svg viewBox="0 0 1 1"><image href="far.png"/></svg>' });
  await page.locator("#problem-list", { hasText: "shows nothing" }).waitFor({ state: "attached" });
  await page.click("[aria-controls=problems]");
  await site.choose(page, "#open", { "b.yaml": site.stillTarget.replace("Still", "饕餮 Даёт 🛸 ก") });
  await site.seesText(page, "#problem-list", "Line 1no font of the game has 'ก'");
});
