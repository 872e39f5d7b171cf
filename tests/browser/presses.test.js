import assert from "node:assert/strict";
import { ask, button, contradict, field, gone, guess, scenario, sees, statuses, submit } from "./harness.js";

/** Long enough for a second action to have been applied, had there been one. */
const settle = (page) => page.waitForTimeout(700);

/** Two clicks in one place, the second as soon as `between` is done: by then another row is under the pointer. */
async function clickTwice(page, control, between, clickCount = 2) {
  await control.hover();
  await page.mouse.down();
  await page.mouse.up();
  await between();
  await page.mouse.down({ clickCount });
  await page.mouse.up({ clickCount });
  await settle(page);
}

/** Resolves in the frame in which fewer than `count` are left, which a locator's slower polling would miss. */
const fewer = (page, selector, count) =>
  page.evaluate(
    async ([selector, count]) => {
      while (document.querySelectorAll(selector).length >= count) await new Promise(requestAnimationFrame);
    },
    [selector, count],
  );

// A touch screen may count each tap as the first.
for (const [gesture, clickCount] of Object.entries({ click: 2, tap: 1 })) {
  scenario(`a double ${gesture} answers one ask, and the next click another`, async ({ page, call, remember }) => {
    const { group } = ["no adverbs", "no jargon", "no puns"].map((text) => guess(remember, text))[0];
    await sees(page, "no puns");
    await clickTwice(page, button(ask(page, "no adverbs"), "Yes"), () => fewer(page, ".ask", 3), clickCount);
    assert.deepEqual(statuses(call, group.slug), ["verified", "unverified", "unverified"]);
    await page.mouse.down();
    await page.mouse.up();
    await gone(ask(page, "no jargon"));
  });
}

scenario("a double click settles one conflict, and so does one on Confirm", async ({ page, go, call }) => {
  for (const subject of ["Alice", "Bruno", "Chloé"]) contradict(call, subject);
  await go("/persona/conflicts");
  await clickTwice(page, button(page, "Keep both").first(), () => fewer(page, ".conflict", 3));
  assert.equal(call("list_conflicts").conflicts.length, 2);

  await page.mouse.move(0, 0);
  await clickTwice(page, button(page, "Retire both").first(), () => page.locator("#confirm").waitFor());
  assert.equal(call("list_conflicts").conflicts.length, 2);
  await clickTwice(page, button(page, "Confirm"), () => fewer(page, ".conflict", 2));
  assert.equal(call("list_conflicts").conflicts.length, 1);
  assert.equal(await page.locator("#confirm").count(), 0);
});

scenario("a double click does not undo the undo", async ({ page, go, call, remember }) => {
  call("update_voice_atom", { id: remember("be brief").atom.id, text: "be terse" });
  await go("/activity");
  await clickTwice(page, button(page, "Undo").first(), () => sees(page.locator("#notice"), "Undone"));
  assert.equal(await page.locator(".entry").count(), 3);
});

scenario("a double Enter removes one check", async ({ page, go, remember }) => {
  const checks = ["no_emoji", "no_bold", "no_headings"].map((kind) => ({ kind }));
  const { atom } = remember("be brief", { checks });
  await go(`/voice/rules/${atom.id}`);
  await page.locator("#checks li button").first().press("Enter");
  await sees(page.locator("#confirm"), "no emoji");
  await settle(page);
  await button(page, "Confirm").focus();
  await page.keyboard.press("Enter");
  await fewer(page, "#checks li", 3);
  await page.keyboard.press("Enter");
  await settle(page);
  assert.deepEqual([await page.locator("#checks li").count(), await page.locator("#confirm").count()], [2, 0]);
});

scenario("a form that leads to another page is applied once", async ({ page, go, call }) => {
  call("add_atom_group", { slug: "formal" });
  await go("/voice/registers/new?group=formal");
  // Sends it at every moment until the next page has come.
  await button(page, "Save").evaluate((save) => void setInterval(() => save.form.requestSubmit(save), 1));
  await sees(page.locator("#notice"), "Saved");
  await settle(page);
  assert.equal(await page.evaluate(() => document.activeElement.id), "main");
  await go("/activity");
  assert.equal(await page.locator(".entry").count(), 2);
});

scenario("Enter on a tick sends nothing", async ({ page, call, remember }) => {
  const { group } = ["no adverbs", "no jargon"].map((text) => guess(remember, text))[0];
  await field(page, "no jargon").check();
  for (const name of ["no jargon", "no adverbs", "Select all"]) await field(page, name).press("Enter");
  await settle(page);
  assert.deepEqual(statuses(call, group.slug), ["unverified", "unverified"]);
  await submit(page, button(page.locator(".bulk"), "No"), "Declined");
});
