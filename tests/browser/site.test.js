import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { BINARY, openPage, scenario, sees, violations } from "./harness.js";

const LISTS = ["/", "/voice", "/voice/registers", "/voice/registers/new", "/voice/map", "/persona"];
LISTS.push("/persona/conflicts", "/playground", "/activity", "/activity/refused", "/nowhere");
LISTS.push("/voice/team", "/report", "/settings");

/** The address of a `voix demo` that stops with the test. */
async function startDemo(t) {
  const demo = spawn(BINARY, ["demo", "--no-open"], { stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => demo.kill() && once(demo, "exit"));
  const [line] = await once(demo.stdout, "data", { signal: AbortSignal.timeout(120_000) });
  return String(line).trim();
}

test("every page of the demo passes axe-core and fits its screen", async (t) => {
  const url = await startDemo(t);
  const looks = [
    { colorScheme: "light", locale: "en-GB" },
    { colorScheme: "dark", locale: "fr-FR", viewport: { width: 360, height: 740 } },
  ];
  for (const look of looks) {
    const { page, go, faults } = await openPage(t, url, look);
    for (const id of ["#asks", "#voice-conflicts", "#suggestions", "#trait-conflicts"]) await page.waitForSelector(id);
    const first = async (list, link) => {
      await go(list);
      return (await page.locator(link).first().getAttribute("href")).split("?")[0];
    };
    const group = await first("/voice", "h2 a:has-text('Courrier')");
    const contact = await first("/persona", ".claim:has-text('Marie')");
    const others = [await first("/", ".claim"), await first("/voice/registers", ".occasion")];
    for (const path of [...LISTS, group, `${group}/edit`, contact, `${contact}/edit`, ...others]) {
      await go(path);
      await page.locator("main details:not(.popover)").evaluateAll((folds) => folds.forEach((it) => (it.open = true)));
      assert.deepEqual(await violations(page), [], `${path}, ${look.colorScheme}`);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${path} overflows`);
    }
    assert.deepEqual(faults, []);
  }
});

scenario("empty pages pass axe-core", async ({ page, go }) => {
  for (const path of LISTS) {
    await go(path);
    assert.deepEqual(await violations(page), [], path);
  }
});

scenario(
  "the language follows the browser until it is switched",
  async ({ page, go }) => {
    await sees(page.locator("h1"), "À traiter");
    await page.getByRole("link", { name: "English" }).click();
    await go("/activity");
    await sees(page.locator("h1"), "Activity");
  },
  { locale: "fr-FR" },
);

scenario("profiles are switched, and looking at one does not create it", async ({ page, go, voix }) => {
  voix(["--profile", "côté & co", "call", "add_persona_subject", '{"name": "Odile"}']);
  await go("/persona");
  assert.equal(await page.getByText("Odile").count(), 0);
  await page.locator("#profiles summary").click();
  await page.getByRole("link", { name: "côté & co" }).click();
  await sees(page, "Odile");
  await go("/persona");
  await sees(page, "Odile");
  assert.equal((await go("/?profile=unheard-of")).status(), 404);
  assert.ok(!voix(["profile"]).includes("unheard-of"));
});

scenario("a form without the page's token changes nothing", async ({ page, call }) => {
  const body = { do: "add", slug: "forged", csrf: "guess" };
  const post = async (body) => (await fetch("/voice", { method: "POST", body: new URLSearchParams(body) })).status;
  assert.equal(await page.evaluate(post, body), 403);
  assert.deepEqual(call("list_atom_groups").groups, []);
});

scenario("the dashboard's address opens it from a link in another page", async ({ page, voix }) => {
  const address = JSON.parse(voix(["status", "--json"])).ui_url;
  await page.close();
  await page.context().clearCookies();
  // To a browser, localhost and 127.0.0.1 are two sites.
  const elsewhere = createServer((_, response) => response.end(`<!doctype html><a href="${address}">voix</a>`));
  await once(elsewhere.listen(0, "127.0.0.1"), "listening");
  const tab = await page.context().newPage();
  try {
    await tab.goto(`http://localhost:${elsewhere.address().port}/`);
    await tab.getByRole("link").click();
    await sees(tab.locator("h1"), "Inbox");
  } finally {
    elsewhere.close();
  }
});

scenario("a long list is paged", async ({ page, go, call }) => {
  for (let number = 10; number < 45; number++) call("add_persona_subject", { name: `Contact ${number}` });
  await go("/persona");
  await page.getByRole("link", { name: "Next" }).click();
  await sees(page, "31–36 of 36");
  await page.getByRole("searchbox").fill("act 12");
  await page.keyboard.press("Enter");
  await sees(page, "Contact 12");
  assert.equal(await page.locator("#people > li").count(), 1);
});
