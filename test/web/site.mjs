// Serves the built site from a subfolder on loopback, and opens its pages in Chromium.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const siteFolder = join(root, "build/web/site");
export const fromPage = createRequire(join(root, "source/web/package.json"));
const subfolder = "/my%20class/ufo/";
const scratch = mkdtempSync(join(tmpdir(), "hit-ufo-"));

export const phone = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** A yellow target that stands in the middle of the field. Each hit is worth 7. */
export const stillTarget = `name: Still
world: { gravity: 0 }
disks:
  target: { color: "#ffff00", shape: ball, size: 6, points: 7, lifetime: 600 }
launchers:
  middle: { x: 0.5, y: 0.5, angle: 0 }
rounds:
  - { trials: 2, count: 1, speed: 0, delay: 0, interval: 0 }
`;

/** A test may publish another folder, or take the host away. */
export const host = { folder: siteFolder, isDown: false, asked: [] };

let server, browser;
let contexts = [];
let faults = [];
export let address;

export function useSite(...flags) {
  before(async () => {
    server = createServer((request, response) => {
      try {
        const path = new URL(request.url, address).pathname;
        assert.ok(path.startsWith(subfolder));
        if (host.isDown) return request.socket.destroy();
        host.asked.push(path.slice(subfolder.length));
        const body = readFileSync(join(host.folder, path.slice(subfolder.length)));
        response.setHeader("Content-Type", { ".html": "text/html", ".js": "text/javascript" }[extname(path)] ?? "");
        response.end(body);
      } catch {
        response.writeHead(404).end();
      }
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    address = `http://127.0.0.1:${server.address().port}${subfolder}`;
    browser = await fromPage("playwright-core").chromium.launch({
      executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
      args: ["--disable-quic", "--autoplay-policy=document-user-activation-required", ...flags],
    });
  });
  afterEach(async ({ passed, name }) => {
    const page = contexts[0]?.pages().at(-1);
    if (passed === false && page) await photograph(page, `failed-${name.slice(0, 24).replace(/\W+/g, "-")}`);
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    Object.assign(host, { folder: siteFolder, isDown: false, asked: [] });
    assert.deepEqual(faults.splice(0), []);
  });
  after(async () => {
    await browser.close();
    server.close();
    rmSync(scratch, { recursive: true });
  });
}

/** Run in a page, it puts what the game tells after each frame in `window.game`. */
export function overhearGame() {
  const parse = JSON.parse;
  JSON.parse = (text) => {
    const parsed = parse(text);
    if (parsed?.value?.endTick !== undefined) window.game = parsed.value;
    return parsed;
  };
}

/** Any uncaught error, and any request that leaves the site, fails the test. */
export async function newContext(options = {}) {
  const context = await browser.newContext({
    viewport: { width: 960, height: 540 },
    locale: "en-GB",
    serviceWorkers: "block",
    ...options,
  });
  contexts.push(context);
  context.setDefaultTimeout(30_000);
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => {
    if (/^https?:/.test(request.url()) && !request.url().startsWith(address)) faults.push(request.url());
  });
  await context.addInitScript(overhearGame);
  return context;
}

export async function open(path, context) {
  const page = await (context ?? (await newContext())).newPage();
  await page.goto(new URL(path, address).href);
  await page.locator("#loading").waitFor({ state: "hidden" });
  await page.locator("#text[inert]").waitFor({ state: "detached" });
  return page;
}

export const until = (page, test, argument) => page.waitForFunction(test, argument, { polling: 20 });
export const status = (page) => page.evaluate(() => window.game);
export const seesText = (page, selector, text) =>
  page.locator(selector, { hasText: text }).filter({ visible: true }).first().waitFor();

export async function afterTicks(page, ticks) {
  await until(page, (tick) => game.tick >= tick, (await status(page)).tick + ticks);
}

export async function afterFrames(page, frames) {
  for (let frame = 0; frame < frames; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** From the game's own 1280 by 720 to the page. */
export async function pointOf(page, x, y) {
  const box = await page.locator("#canvas").boundingBox();
  const scale = Math.min(box.width / 1280, box.height / 720);
  return [box.x + box.width / 2 + (x - 640) * scale, box.y + box.height / 2 + (y - 360) * scale];
}

/** A rectangle of the picture, as bytes of red, green, blue and alpha. */
export async function pixelsOf(page, png, { x = 0, y = 0, width, height }) {
  const bytes = await page.evaluate(
    async ([base64, ...area]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return String.fromCharCode(...pen.getImageData(...area).data);
    },
    [png.toString("base64"), x, y, width, height],
  );
  return [...Buffer.from(bytes, "latin1")];
}

export async function colourAt(page, ...point) {
  const [x, y] = await pointOf(page, ...point);
  return pixelsOf(page, await page.screenshot({ clip: { x, y, width: 1, height: 1 } }), { width: 1, height: 1 });
}

export async function click(page, x, y) {
  await page.mouse.click(...(await pointOf(page, x, y)));
}

/** A quick drag by a finger, which lifts while it still moves. Its times are stated, so a busy machine does not slow it. */
export async function flick(page, target, right, down) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const device = await page.context().newCDPSession(page);
  const began = Date.now() / 1000 - 0.1;
  for (const [step, type] of ["touchStart", ...Array(5).fill("touchMove"), "touchEnd"].entries()) {
    const point = { x: x + width / 2 + (right * step) / 5, y: y + height / 2 + (down * step) / 5 };
    const touchPoints = type === "touchEnd" ? [] : [point];
    await device.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + step / 60 });
  }
}

export const linkTo = (text, more = {}) =>
  `#game=${gzipSync(JSON.stringify({ format: 1, name: "shared.yaml", text, files: [], ...more })).toString("base64url")}~z`;

export async function choose(page, button, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click(button)]);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) })),
  );
}

/** Returns where the download now lies. */
export async function save(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  const path = join(scratch, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export const readText = (path) => readFileSync(path, "utf8");
export const scratchPath = (name) => join(scratch, name);

export function scratchFile(name, content = "") {
  mkdirSync(dirname(join(scratch, name)), { recursive: true });
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

export function desktopGame(...words) {
  return spawnSync(join(root, "build/release/hit-ufo"), words, {
    encoding: "utf8",
    env: { ...process.env, XDG_DATA_HOME: scratch, SDL_VIDEODRIVER: "dummy" },
  });
}

/** Leaves a picture in build/web/pictures, for a person to look at. */
export async function photograph(page, name) {
  mkdirSync(join(root, "build/web/pictures"), { recursive: true });
  await page.screenshot({ path: join(root, `build/web/pictures/${name}.png`) });
}
