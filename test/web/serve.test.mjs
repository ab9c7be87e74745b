// The server that `./run web` ends with.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { root } from "./site.mjs";

async function addressFrom(output) {
  for await (const line of createInterface(output)) {
    const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(line)?.[0];
    if (address) return address;
  }
  assert.fail("it ended without printing an address");
}

test("the site is served on loopback, at the address that is printed", { timeout: 60_000 }, async (t) => {
  const server = spawn("npm", ["--prefix", join(root, "source/web"), "run", "serve"], { detached: true });
  t.after(() => server.exitCode === null && process.kill(-server.pid));
  const response = await fetch(await addressFrom(server.stderr));
  assert.match(await response.text(), /<canvas/);
});
