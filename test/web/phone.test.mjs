// What phones and their browsers do to a page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { openCourse } from "./course.mjs";
import { openStillTarget, pretendGpu, profileOf, resume, setHidden, shootTarget } from "./play.mjs";
import * as site from "./site.mjs";
import { draftOf, openText, pauseAt, tablet } from "./workshop.mjs";

const { afterTicks, until } = site;
site.useSite();

const newPhone = (more) => site.newContext({ ...site.phone, deviceScaleFactor: 1, ...more });

/** The gold of the pause's Resume button. */
async function seesPause(page) {
  for (let tries = 0; tries < 40; tries++) {
    const [red, green, blue] = await site.colourAt(page, 510, 232);
    if (red > 230 && green > 170 && blue < 150) return;
    await page.waitForTimeout(100);
  }
  assert.fail("the pause is not drawn");
}

test("a resting thumb blocks no shot and no pause, and fires none from the margin", async () => {
  const context = await newPhone();
  const page = await openStillTarget(context, site.stillTarget.replace("trials: 2", "trials: 3, shells: 1"));
  const device = await context.newCDPSession(page);
  const thumb = { id: 1, x: 20, y: 300 };
  const tap = async (...point) => {
    const [x, y] = await site.pointOf(page, ...point);
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [thumb, { id: 2, x, y }] });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [{ id: 2, x, y }] });
  };
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [thumb] });
  for (const score of [7, 14]) {
    await afterTicks(page, 10);
    await tap(640, 360);
    await until(page, (wanted) => game.score === wanted, score);
  }
  await tap(1240, 40);
  await until(page, () => game.isPaused);
});

test("the tap that follows a quick drag counts, and a swipe up from a number only scrolls", async () => {
  const tapAfterFlick = async (page, selector) => {
    const { x, y } = await page.locator("#language").boundingBox();
    await page.evaluate(() => {
      window.wasTapped = false;
      // The button is kept from its work, which would move it.
      const note = (event) => {
        event.stopImmediatePropagation();
        window.wasTapped = true;
      };
      document.getElementById("language").addEventListener("click", note, { capture: true, once: true });
    });
    await site.flick(page, page.locator(selector).first(), 150, 0);
    await page.touchscreen.tap(x + 12, y + 12);
    await until(page, () => window.wasTapped).catch(() => assert.fail(`the tap after a drag of ${selector} was lost`));
  };
  const context = await site.newContext(tablet);
  const text = site.stillTarget + "# More.\n".repeat(60);
  let page = await openText(text, context);
  await site.flick(page, page.locator(".cm-number").nth(1), 10, 0);
  await site.flick(page, page.locator(".cm-number").nth(2), 30, -100);
  await until(page, () => document.querySelector(".cm-scroller").scrollTop > 0);
  assert.equal(await draftOf(page), text);

  page = await openText(text, await site.newContext(tablet));
  await tapAfterFlick(page, "#canvas");
  await tapAfterFlick(page, ".cm-number");
  await pauseAt(page, 10);
  await tapAfterFlick(page, "#handles button");

  page = await openCourse("#stage/2", context);
  await page.locator("article .command").first().tap();
  await page.locator("#screen").scrollIntoViewIfNeeded();
  await tapAfterFlick(page, "#screen");
});

test("a pause is drawn again after a turn, and after a resize to the same size", async () => {
  const page = await openStillTarget(await newPhone());
  await page.keyboard.press("Escape");
  await page.waitForTimeout(3500);
  await page.setViewportSize({ width: 390, height: 844 });
  await until(page, () => canvas.width === 390);
  await seesPause(page);
  await page.evaluate(() => dispatchEvent(new UIEvent("resize")));
  await seesPause(page);
});

test("a run outlasts the loss of its WebGL context", async () => {
  const context = await site.newContext();
  await pretendGpu(context);
  const page = await openStillTarget(context);
  await shootTarget(page, 7);
  await page.evaluate(async () => {
    const loser = canvas.getContext("webgl").getExtension("WEBGL_lose_context");
    loser.loseContext();
    await new Promise((resolve) => canvas.addEventListener("webglcontextlost", () => setTimeout(resolve, 200)));
    loser.restoreContext();
  });
  await seesPause(page);
  await resume(page);
  await shootTarget(page, 14);
});

test("sound begins when a finger lifts, has a long buffer, and stops while the page is hidden", async () => {
  const context = await newPhone();
  // As on a phone, where nothing but the end of a touch may start it.
  await context.addInitScript(() => {
    const { createScriptProcessor, resume } = AudioContext.prototype;
    AudioContext.prototype.createScriptProcessor = function (...options) {
      Object.assign(window, { audio: this, samples: options[0] });
      void this.suspend();
      return createScriptProcessor.apply(this, options);
    };
    AudioContext.prototype.resume = function () {
      window.mayPlay ||= window.event?.type === "touchend";
      return window.mayPlay ? resume.call(this) : Promise.resolve();
    };
  });
  const page = await openStillTarget(context);
  assert.deepEqual(await page.evaluate(() => [window.audio.state, window.samples >= 2048]), ["suspended", true]);
  await page.touchscreen.tap(...(await site.pointOf(page, 640, 360)));
  await until(page, () => window.audio.state === "running");
  await setHidden(page, true);
  await until(page, () => window.audio.state === "suspended");
  await setHidden(page, false);
  await until(page, () => window.audio.state === "running");
});

test("a wish for reduced motion sets the default", async () => {
  const page = await openStillTarget(await site.newContext({ reducedMotion: "reduce" }));
  await shootTarget(page, 7);
  await setHidden(page, true);
  assert.match(await profileOf(page), /calm: true/);
});

test("an old browser and a viewer that runs no script are each told the true cause", async () => {
  const old = await site.newContext();
  await old.addInitScript(() => delete window.DecompressionStream);
  await site.seesText(await site.open(`index.html${site.linkTo(site.stillTarget)}`, old), "#message", "too old");

  const viewer = await (await newPhone({ javaScriptEnabled: false })).newPage();
  const attachment = site.scratchFile("attached.html", readFileSync(join(site.siteFolder, "hit-ufo.html")));
  await viewer.goto(pathToFileURL(attachment).href);
  await site.seesText(viewer, "#loading-text", "ask for a link");
  await site.photograph(viewer, "attachment");
});
