// Measures the site, for docs/performance.md. It prints figures, and judges none of them.
import { test } from "node:test";
import * as course from "./course.mjs";
import * as site from "./site.mjs";

const { linkTo, open, until } = site;
site.useSite();

const medianOfNine = async (measure) => {
  const values = [];
  while (values.length < 9) values.push(await measure(values.length));
  return values.sort((a, b) => a - b)[4];
};

async function millisecondsOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function openInWorkshop(text, context) {
  const page = await open(`workshop/index.html${linkTo(text)}`, context);
  await until(page, () => game.file.endsWith("shared.yaml"));
  return page;
}

test("from opening the page to the first frame, with an empty cache", async (t) => {
  const milliseconds = await medianOfNine(async () => {
    const context = await site.newContext({ viewport: { width: 1280, height: 720 } });
    await context.addInitScript(() => {
      const look = () => (window.game ? (window.firstFrame = performance.now()) : requestAnimationFrame(look));
      look();
    });
    const page = await context.newPage();
    await page.waitForTimeout(1000); // Until the browser has started the tab.
    await page.goto(site.address + "index.html");
    const firstFrame = await (await until(page, () => window.firstFrame)).jsonValue();
    await context.close();
    return firstFrame;
  });
  t.diagnostic(`${milliseconds.toFixed(0)} ms`);
});

for (const [preset, rounds] of Object.entries({ formation: 4, invasion: 12 })) {
  test(`from a key in the workshop to the changed game of ${preset}`, async (t) => {
    const page = await openInWorkshop(`extends: ${preset}\nrepeat: { times: 1 }`);
    await page.locator(".cm-line").last().click();
    for (const key of ["End", "ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
    const milliseconds = await medianOfNine(async (turn) => {
      const times = (turn % 2) + 2;
      await site.afterTicks(page, 30);
      await page.keyboard.press("Shift+ArrowLeft");
      await page.evaluate(
        (wanted) => {
          window.delay = new Promise((resolve) => {
            const look = (key) =>
              game.rounds === wanted ? resolve(performance.now() - key.timeStamp) : setTimeout(look, 1, key);
            addEventListener("keydown", look, { once: true });
          });
        },
        rounds * (times + 1),
      );
      await page.keyboard.type(String(times));
      return page.evaluate(() => window.delay);
    });
    t.diagnostic(`${milliseconds.toFixed(0)} ms`);
  });
}

for (const preset of ["arcade", "invasion"]) {
  test(`the ticks of 80 games of ${preset}, against the desktop's`, async (t) => {
    const page = await openInWorkshop(`extends: ${preset}`);
    await page.click("#pause");
    await page.click("#balance-tab");
    const inPage = async (games) => {
      await page.selectOption("#games", games);
      await page.click("#run-bots");
      await page.locator("#run-bots").waitFor();
    };
    const bot = await page.inputValue("#balance-bot");
    const onDesktop = (games) => site.desktopGame("simulate", preset, "--bot", bot, "--games", games, "--jobs", "1");
    // The difference leaves out the start and the chart.
    const ofEighty = async (play) =>
      (await millisecondsOf(() => play("100"))) - (await millisecondsOf(() => play("20")));
    await inPage("20");
    const [here, there] = [await ofEighty(inPage), await ofEighty(onDesktop)];
    t.diagnostic(`${here.toFixed(0)} ms against ${there.toFixed(0)} ms: ${(here / there).toFixed(2)} times`);
  });
}

test("memory over an hour of endless, with every frame drawn and no wait between them", async (t) => {
  const context = await site.newContext({ viewport: { width: 400, height: 300 } });
  await context.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...details) => {
      const instance = await instantiate(...details);
      window.memory = Object.values(instance.exports).find((one) => one instanceof WebAssembly.Memory);
      return instance;
    };
  });
  const page = await openInWorkshop("extends: endless", context);
  await page.selectOption("#player", "perfect");
  await page.evaluate(() => {
    const { port1, port2 } = new MessageChannel();
    const waiting = [];
    let time = performance.now();
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    port1.onmessage = () => {
      time += 1000 / 60;
      for (const callback of waiting.splice(0)) callback(time);
      port2.postMessage(null);
    };
    port2.postMessage(null);
  });
  page.setDefaultTimeout(600_000);
  const tools = await context.newCDPSession(page);
  for (const minute of [1, 15, 30, 45, 60]) {
    await page.waitForFunction((tick) => game.tick >= tick, minute * 3600, { polling: 500 });
    await tools.send("HeapProfiler.collectGarbage");
    const bytes = [
      await page.evaluate(() => memory.buffer.byteLength),
      (await tools.send("Runtime.getHeapUsage")).usedSize,
    ];
    const [module, script] = bytes.map((count) => (count / 2 ** 20).toFixed(1));
    t.diagnostic(`minute ${minute}: the game ${module} MiB, the page's script ${script} MiB`);
  }
});

test("from Run to the picture, and from Check to the verdict, each after an edit", async (t) => {
  const page = await course.openCourse("#stage/1");
  let edits = 0;
  const secondsOf = async (name, button) => {
    const [file, text] = Object.entries(course.tasks[name].right)[0];
    await course.type(page, { ...course.changesOf(course.tasks[name]), [file]: text + "\n".repeat(++edits) });
    const milliseconds = await millisecondsOf(async () => {
      await page.click(button);
      await site.until(page, () => /playing|passed/.test(document.getElementById("bench").dataset.state));
    });
    await page.click("#halt", { force: true });
    return (milliseconds / 1000).toFixed(1);
  };
  t.diagnostic(`stage 1 as it is: ${(await millisecondsOf(() => course.press(page, "#run"))).toFixed(0)} ms`);
  await page.click("#halt");
  t.diagnostic(`the first of all: ${await secondsOf("S1", "#run")} s`);
  await page.reload();
  t.diagnostic(`the first after a reload: ${await secondsOf("S1", "#run")} s`);
  for (const name of Object.keys(course.tasks).sort((a, b) => b.startsWith("S") - a.startsWith("S"))) {
    await course.openTask(page, name);
    const times = [];
    while (times.length < 3) times.push(await secondsOf(name, name.startsWith("S") ? "#run" : "#check"));
    t.diagnostic(`${name}: ${times.sort((a, b) => a - b)[1]} s`);
  }
});
