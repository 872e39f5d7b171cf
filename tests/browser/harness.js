// A real voix on a throwaway store, and a real browser. Each test gets a profile and a page of its own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { chromium, firefox } from "playwright-core";

export const BINARY = resolve(process.env.VOIX_BIN ?? "target/debug/voix");
const BROWSER = process.env.TEST_BROWSER ?? "chromium";
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
/** How Firefox reports a script or an event stream that was still on its way when its page was left. */
const CANCELLED = /disallowed MIME type \(“”\)|connection to .*\/events/;

let browser;

/** The program that `variable` names, else the first of `names` on the PATH. */
function find(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env[variable] ?? onPath.find(existsSync) ?? assert.fail(`install ${names[0]}, or set ${variable}`);
}

const LAUNCHERS = {
  chromium: () => chromium.launch({ executablePath: find("CHROMIUM", ["chromium"]) }),
  // This channel drives a stock Firefox over WebDriver BiDi, where the default needs Playwright's own build.
  // playwright-core is pinned for it: 1.66 sends `emulation.setMediaFeaturesOverride`, which Firefox 153 lacks.
  firefox: () =>
    firefox.launch({ channel: "moz-firefox", executablePath: find("FIREFOX", ["firefox-esr", "firefox"]) }),
};

before(async () => (browser = await LAUNCHERS[BROWSER]()));
after(() => browser?.close());

/** A page that fails its test on a script error, a blocked resource or a request to anywhere else. */
export async function openPage(t, url, options = {}) {
  const context = await browser.newContext({ locale: "en-GB", ...options });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(30_000);
  page.on("pageerror", (error) => CANCELLED.test(error.message) || faults.push(error.message));
  page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(new URL(url).origin) || faults.push(request.url()));
  t.after(() => context.close());
  await page.goto(url);
  const go = async (path) => {
    // A page that is still loading tidies its address, which Firefox reports as a rival navigation.
    await page.waitForLoadState();
    return page.goto(new URL(path, url).href);
  };
  return { page, faults, go };
}

/** What a test does in one project, which is a git repository of that name. `call` is any MCP tool. */
function project(home, name) {
  const folder = join(home, name);
  const env = { PATH: process.env.PATH, HOME: home, VOIX_HOME: join(home, "store") };
  execFileSync("git", ["init", "--quiet", folder], { env });
  const voix = (words, input) => execFileSync(BINARY, words, { env, input, cwd: folder, encoding: "utf8" });
  const call = (tool, given = {}) => JSON.parse(voix(["call", "--json", tool, JSON.stringify(given)]));
  const remember = (text, more) => call("remember_voice", { text, status: "verified", ...more });
  const hook = (event) => voix(["hook"], JSON.stringify({ session_id: randomUUID(), cwd: folder, ...event }));
  return { folder, voix, call, remember, hook };
}

/** Runs `body` with a page on the project `work` of a new store. `other` is a second project in that store. */
export function scenario(name, body, options) {
  const skip = BROWSER === "firefox" && options?.javaScriptEnabled === false && "Firefox's driver leaves script on";
  test(name, { skip }, async (t) => {
    const home = realpathSync(mkdtempSync(join(tmpdir(), "voix-browser-")));
    const [work, other] = [project(home, "work"), project(home, "other")];
    try {
      const url = JSON.parse(work.voix(["ui", "--json"])).ui_url;
      const { faults, ...opened } = await openPage(t, url, options);
      await body({ ...opened, ...work, other });
      assert.deepEqual(faults, []);
    } finally {
      work.voix(["stop"]);
      rmSync(home, { recursive: true, force: true });
    }
  });
}

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const field = (within, name) => within.getByLabel(name, { exact: true }).filter({ visible: true });
export const unfold = (within, name) => within.locator("summary", { hasText: name }).first().click();
export const sees = (within, text) => within.getByText(text).filter({ visible: true }).first().waitFor();
export const gone = (locator) => locator.waitFor({ state: "detached" });
export const ask = (page, text) => page.locator(".ask", { hasText: text });
export const guess = (remember, text) =>
  remember(text, { status: "unverified", act: "slack_post", context: "seen twice" });
export const rules = (call, group) => call("get_atom_group", { group }).atoms.map((atom) => atom.text);
export const statuses = (call, group) => call("get_atom_group", { group }).atoms.map((atom) => atom.status);

/** Gives a contact two traits that contradict. */
export function contradict(call, subject) {
  for (const zone of ["Europe/Paris", "Asia/Tokyo"]) call("fact_add", { subject, content: `timezone: ${zone}` });
}

/** The hook's event for a commit with this message. */
export const commit = (message) => ({
  hook_event_name: "PreToolUse",
  tool_name: "Bash",
  tool_input: { command: `git commit -m '${message}'` },
});

/** A click that is meant: in the same place, so soon after the last, it would be half of a double click. */
export async function click(page, control) {
  // Firefox's driver cannot move the mouse while one page gives way to the next.
  await control.waitFor();
  await page.waitForLoadState();
  await page.mouse.move(0, 0);
  await control.click();
}

/** Presses a button, and waits for the notice that says it worked. */
export async function submit(page, control, notice) {
  await page.locator("#notice").evaluate((earlier) => earlier.replaceChildren());
  await click(page, control);
  await sees(page.locator("#notice"), notice);
}

/** Presses a button that asks first, and waits for a question that holds each of `names`. */
export async function isAsked(page, control, names) {
  await click(page, control);
  for (const name of names) await sees(page.locator("#confirm"), name);
}

/** The same, then confirms and waits for the notice. */
export async function agree(page, control, names, notice) {
  await isAsked(page, control, names);
  await click(page, button(page, "Confirm"));
  await sees(page.locator("#notice .toast:not(.confirm)"), notice);
}

/** Every violation that axe-core finds, of any impact. */
export async function violations(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  return violations.map(({ id, impact, nodes }) => `${id} (${impact}): ${nodes.map((node) => node.target).join(", ")}`);
}
