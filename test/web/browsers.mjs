// Firefox and WebKit, each behind the same few verbs. Clicks and keys are real input.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFile } from "node:fs/promises";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fromPage, scratchFile } from "./site.mjs";

const [width, height] = [1280, 760];
const pathOf = (program) => execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

export async function firefox() {
  const browser = await fromPage("puppeteer-core").launch({
    browser: "firefox",
    executablePath: pathOf("firefox-esr"),
    defaultViewport: { width, height },
  });
  const page = await browser.newPage();
  return {
    goTo: (address) => page.goto(address),
    evaluate: (work, argument) => page.evaluate(work, argument),
    clickAt: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    photograph: (path) => page.screenshot({ path: `${path}.png` }),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Through the W3C WebDriver protocol, on a display of its own. */
export async function webkit() {
  const port = await freePort();
  const home = dirname(scratchFile("webkit/home"));
  const driver = spawn(
    "xvfb-run",
    ["-a", "-s", `-screen 0 ${width}x${height + 40}x24 -fbdir ${home}`, "WebKitWebDriver", `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    },
  );
  let session = "";
  async function ask(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const act = (source) => ask("/actions", { actions: [source] });
  try {
    for (let tries = 0; tries < 100 && !(await ask("/status").catch(() => false)); tries++) await sleep(100);
    session = `/session/${(await ask("/session", { capabilities: {} })).sessionId}`;
    await ask("/window/rect", { width, height: height + 40 });
  } catch (error) {
    process.kill(-driver.pid);
    throw error;
  }
  return {
    goTo: (url) => ask("/url", { url }),
    evaluate: (work, argument = null) =>
      ask("/execute/sync", { script: `return (${work})(arguments[0])`, args: [argument] }),
    clickAt: (x, y) =>
      act({
        type: "pointer",
        id: "mouse",
        actions: [
          { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
          ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
        ],
      }),
    type: (text) =>
      act({
        type: "key",
        id: "keys",
        actions: [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      }),
    // The driver's own screenshot can wait for ever on a page that moves.
    photograph: (path) => copyFile(join(home, "Xvfb_screen0"), `${path}.xwd`),
    close: () => ask("", undefined, "DELETE").finally(() => process.kill(-driver.pid)),
  };
}
