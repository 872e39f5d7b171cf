// A real voix on a throwaway store, and a real browser. Each test gets a profile and a page of its own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

export const BINARY = resolve(process.env.VOIX_BIN ?? "target/debug/voix");
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

let browser;

function findChromium() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  return process.env.CHROMIUM ?? onPath.find(existsSync) ?? assert.fail("install chromium, or set CHROMIUM");
}

before(async () => (browser = await chromium.launch({ executablePath: findChromium() })));
after(() => browser?.close());

/** A page that fails its test on a script error, a blocked resource or a request to anywhere else. */
export async function openPage(t, url, options = {}) {
  const context = await browser.newContext({ locale: "en-GB", ...options });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(10_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(new URL(url).origin) || faults.push(request.url()));
  t.after(() => context.close());
  await page.goto(url);
  return { page, faults, go: (path) => page.goto(new URL(path, url).href) };
}

/** Runs `body` with a page on a new store, and `call`, which is any MCP tool. */
export function scenario(name, body, options) {
  test(name, async (t) => {
    const home = mkdtempSync(join(tmpdir(), "voix-browser-"));
    const env = { ...process.env, VOIX_HOME: home, VOIX_PROFILE: "work" };
    const voix = (words, input) => execFileSync(BINARY, words, { env, input, cwd: home, encoding: "utf8" });
    const call = (tool, given = {}) => JSON.parse(voix(["call", "--json", tool, JSON.stringify(given)]));
    try {
      const { faults, ...opened } = await openPage(t, JSON.parse(voix(["ui", "--json"])).ui_url, options);
      const remember = (text, more) => call("remember_voice", { text, status: "verified", ...more });
      await body({ ...opened, voix, call, remember });
      assert.deepEqual(faults, []);
    } finally {
      voix(["stop"]);
      rmSync(home, { recursive: true, force: true });
    }
  });
}

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const field = (within, name) => within.getByLabel(name, { exact: true }).filter({ visible: true });
export const unfold = (within, name) => within.locator("summary", { hasText: name }).first().click();
export const sees = (within, text) => within.getByText(text).filter({ visible: true }).first().waitFor();

/** Presses a button, and waits for the notice that says it worked. */
export async function submit(page, control, notice) {
  await page.locator("#notice").evaluate((earlier) => earlier.replaceChildren());
  await control.click();
  await sees(page.locator("#notice"), notice);
}

/** Every violation that axe-core finds, of any impact. */
export async function violations(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  return violations.map(({ id, impact, nodes }) => `${id} (${impact}): ${nodes.map((node) => node.target).join(", ")}`);
}
