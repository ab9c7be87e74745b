// The main path of every page, in Firefox and in WebKit. The other files try Chromium.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import * as browsers from "./browsers.mjs";
import { changesOf, tasks } from "./course.mjs";
import * as site from "./site.mjs";

site.useSite();

/** What a person does, in terms of a browser's verbs. */
class Visitor {
  constructor(name, browser) {
    Object.assign(this, { name, browser });
  }

  async until(check, argument, seconds = 120) {
    for (const end = Date.now() + 1000 * seconds; Date.now() < end; await sleep(100)) {
      const found = await this.browser.evaluate(check, argument);
      if (found) return found;
    }
    await this.photograph("failed");
    return assert.fail(`${check} ${JSON.stringify(argument)}`);
  }

  sees(selector, pattern, seconds) {
    const check = ([where, what]) => new RegExp(what).test(document.querySelector(where)?.textContent ?? "");
    return this.until(check, [selector, pattern.source], seconds);
  }

  async open(path) {
    await this.browser.goTo("about:blank");
    await this.browser.goTo(new URL(path, site.address).href);
    await this.browser.evaluate(site.overhearGame);
  }

  /** At those shares of its width and height. */
  async click(selector, right = 0.5, down = 0.5) {
    const { x, y, width, height } = await this.until((where) => {
      const node = document.querySelector(where);
      node?.scrollIntoView({ block: "nearest" });
      return node?.offsetWidth && !node.disabled && !node.closest("[inert]") && node.getBoundingClientRect().toJSON();
    }, selector);
    await this.browser.clickAt(x + right * width, y + down * height);
  }

  paste(selector, text) {
    return this.browser.evaluate(
      ([where, pasted]) => {
        const paste = new Event("paste", { bubbles: true, cancelable: true });
        paste.clipboardData = { getData: () => pasted, files: [], types: ["text/plain"] };
        document.querySelector(where).dispatchEvent(paste);
      },
      [selector, text],
    );
  }

  /** As if from the dialog that the button opens, which no driver can work. */
  async choose(button, name, text) {
    await this.browser.evaluate(
      ([fileName, content]) => {
        HTMLInputElement.prototype.click = function () {
          Object.defineProperty(this, "files", { value: [new File([content], fileName)] });
          this.dispatchEvent(new Event("change"));
        };
      },
      [name, text],
    );
    await this.click(button);
  }

  async photograph(what) {
    const folder = join(site.root, "build/web/pictures");
    mkdirSync(folder, { recursive: true });
    await this.browser.photograph(join(folder, `${this.name}-${what}`));
  }
}

function replayOfInvasion() {
  const file = site.scratchPath("invasion.yaml");
  site.desktopGame("simulate", "invasion", "--bot", "planner", "--round", "5", "--ticks", "4000", "--record", file);
  return site.readText(file);
}

const paths = {
  async "plays Invasion, and verifies a replay"(visitor) {
    await visitor.open("index.html?preset=invasion&seed=1&lang=zh");
    await visitor.until(() => window.game?.isPlaying && game.tick > 300 && game.unfetched.length === 0);
    await visitor.photograph("invasion");
    await visitor.browser.type("p");
    await visitor.until(() => game.isPaused);
    await visitor.choose("#open", "replay.yaml", replayOfInvasion());
    await visitor.sees("#toasts", /校验通过/);
  },

  async "edits a game, and plays it from its link and in the class's gallery"(visitor) {
    await visitor.open(
      `workshop/index.html?lang=en${site.linkTo(site.stillTarget.replace("points: 7, ", "").replace("600 }", "600,\n    points: 7\n  }"))}`,
    );
    await visitor.until(() => window.game?.file.endsWith("shared.yaml"));
    await visitor.click(".cm-line:nth-child(5)", 0.9);
    await visitor.browser.type("5x");
    await visitor.sees("#problem-list", /75x/);
    await visitor.browser.evaluate(() => document.execCommand("delete"));
    await visitor.until(() => !document.querySelector("#problem-list").textContent);
    await visitor.photograph("workshop");
    await visitor.click("#share");
    const link = await visitor.until(() => document.querySelector("#link").value);

    await visitor.open(link);
    await visitor.until(() => window.game?.isPlaying && game.tick > 30);
    await visitor.click("#canvas");
    await visitor.until(() => game.score === 75);

    await visitor.open("class/index.html?lang=en");
    await visitor.paste("body", `Li: ${link}`);
    await visitor.sees("#tiles", /StillLi.*No problems.*good10 . 10/);
    await visitor.until(() => document.querySelector("#tiles img")?.naturalWidth);
    await visitor.photograph("gallery");
  },

  async "compiles, runs and checks C++, and marks an answer"(visitor) {
    const isIn = (state) => document.querySelector("#bench")?.dataset.state === state;
    await visitor.open("course/index.html?lang=en#stage/1");
    await visitor.click(".cm-line");
    await visitor.browser.type(" ");
    await visitor.click("#run");
    await visitor.until(isIn, "playing", 300);
    await visitor.photograph("stage");

    await visitor.open(`course/index.html?lang=en#${tasks["00"].page}`);
    await visitor.click("#exercise-tab");
    await visitor.click("#check");
    await visitor.until(isIn, "failed", 300);
    await visitor.sees("#result", /Not solved yet/);
    const [[name, right]] = Object.entries(changesOf(tasks["00"]));
    await visitor.click(".cm-line");
    await visitor.browser.evaluate(() =>
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true, bubbles: true })),
    );
    await visitor.paste(".cm-content", right);
    await visitor.click("#check");
    await visitor.until(isIn, "passed", 300);
    await visitor.photograph("check");

    await visitor.open("class/index.html?lang=en");
    await visitor.choose("#choose-zips", `Li/${name}`, right);
    await visitor.until(
      () => document.querySelector("#save-csv:enabled") && document.querySelector("td .passed") !== null,
      null,
      300,
    );
  },
};

test("Chromium verifies the same replay", async () => {
  const page = await site.open("index.html");
  await site.choose(page, "#open", { "replay.yaml": replayOfInvasion() });
  await site.seesText(page, "#toasts", "Verified");
});

for (const [name, launch] of Object.entries(browsers)) {
  test(name, async (context) => {
    const browser = await launch();
    try {
      for (const [title, path] of Object.entries(paths))
        await context.test(title, () => path(new Visitor(name, browser)));
    } finally {
      await browser.close();
    }
  });
}
