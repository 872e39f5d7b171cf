import assert from "node:assert/strict";
import { ask, button, contradict, field, guess, scenario, sees, statuses } from "./harness.js";

const focused = (page) => page.evaluate(() => document.activeElement.id);

async function press(page, control, notice) {
  await page.locator("#notice").evaluate((earlier) => earlier.querySelector(".toast:not(.confirm)")?.remove());
  await page.keyboard.press("Shift");
  await control.press("Enter");
  await sees(page.locator("#notice"), notice);
}

scenario("focus goes to the next row, and back to the one that an undo restores", async ({ page, call, remember }) => {
  const [first, second] = ["no adverbs", "no jargon"].map((text) => guess(remember, text));
  await sees(page, "no jargon");
  await press(page, button(ask(page, "no adverbs"), "Yes"), "Accepted");
  assert.equal(await focused(page), second.atom.id);
  await page.keyboard.press("ControlOrMeta+z");
  await sees(page.locator("#notice"), "Undone");
  assert.deepEqual(statuses(call, first.group.slug), ["unverified", "unverified"]);
  assert.equal(await focused(page), first.atom.id);
});

scenario("focus stays in the page after the last of a list, and after an undo", async ({ page, go, call }) => {
  contradict(call, "Alice");
  for (const slug of ["first", "chat"]) call("add_atom_group", { slug, includes: slug === "chat" ? ["first"] : [] });
  await go("/persona/conflicts");
  await press(page, button(page, "Keep both"), "settled");
  assert.equal(await focused(page), "main");
  await go("/voice/groups/chat");
  await press(page, button(page, "Remove first"), "what will change");
  await press(page, page.locator("#confirm button:not([aria-disabled])"), "Saved");
  assert.equal(await focused(page), "includes");
  await go("/activity");
  const entry = await page.locator(".entry").first().getAttribute("id");
  await press(page, button(page.locator(`#${entry}`), "Undo"), "Undone");
  assert.equal(await focused(page), entry);
});

scenario("Undo outlasts every timer, and leaves Ctrl+Z to a field", async ({ page, go, call, remember }) => {
  const { group } = remember("be kind");
  await go(`/voice/groups/${group.id}`);
  await page.evaluate(() => {
    const real = setTimeout;
    window.setTimeout = (run, delay, ...given) => real(run, Math.min(delay, 50), ...given);
  });
  await field(page, "New rule").fill("be brief");
  await press(page, field(page, "New rule"), "Added");
  await page.keyboard.press("ControlOrMeta+z");
  await page.waitForTimeout(400);
  assert.equal(statuses(call, group.slug).length, 2);
  assert.ok(await button(page.locator("#notice"), "Undo").isVisible());
});
