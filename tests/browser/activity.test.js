import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { agree, button, click, commit, guess, rules, scenario, sees, submit } from "./harness.js";

const entry = (page, heading) => page.locator(".entry", { has: page.locator("strong", { hasText: heading }) });

scenario("a change shows before and after, says whose rule it is, and links to it", async (world) => {
  const { page, go, call, remember } = world;
  const { atom } = remember("be brief", { audience: "Odile" });
  call("update_voice_atom", { id: atom.id, text: "be terse" });
  await go("/activity");
  const edit = entry(page, "Edited a rule");
  assert.deepEqual(await edit.locator("del, ins").allTextContents(), ["be brief", "be terse"]);
  await sees(edit, "Odile");
  await edit.getByRole("link").click();
  await sees(page.locator("h1"), "be terse");
});

scenario("an answer shows whether it was yes or no", async ({ page, go, call, remember }) => {
  for (const [text, outcome] of Object.entries({ "no puns": "accepted", "no jargon": "declined" })) {
    call("resolve_voice_ask", { id: guess(remember, text).atom.id, outcome });
  }
  await go("/activity");
  assert.deepEqual(await entry(page, "Answered").locator("ins").allTextContents(), ["Declined", "Verified"]);
});

scenario("an undo is undone in turn", async ({ page, go, call, remember }) => {
  remember("be brief");
  remember("be kind");
  await go("/activity");
  await agree(page, button(page, "Undo").first(), ["be kind", "Deletion"], "Undone");
  assert.deepEqual(rules(call, "general"), ["be brief"]);
  await submit(page, button(entry(page, "Undid"), "Undo"), "Undone");
  assert.deepEqual(rules(call, "general"), ["be brief", "be kind"]);
  assert.equal(await button(entry(page, "Remembered"), "Undo").count(), 2);

  await click(page, button(page, "Undo").last());
  await sees(page, /“be kind”.*depends on this one/);
});

scenario("a refused send is listed without its draft, in the words that the rule had", async (world) => {
  const { page, go, call, hook, remember } = world;
  const { atom } = remember("no emoji");
  await go("/activity/refused");
  hook(commit("Ship the zeppelin 🎉"));
  await sees(page, "1 refusal");
  await sees(page, "Commit message");
  assert.ok(!(await page.content()).includes("zeppelin"));

  call("update_voice_atom", { id: atom.id, text: "no bold" });
  hook(commit("Ship the zeppelin"));
  await sees(page, "The agent had not read the voice");
  await sees(page, "no emoji");
});

scenario("an undo that deletes lists more than its entry does", async ({ page, go, call }) => {
  const texts = ["be kind", "be brief", "no puns", "no jargon", "name the ticket"];
  call("remember_voice", { status: "verified", rules: texts.map((text) => ({ text })), format: "json" });
  await go("/activity");
  await sees(page, "and 1 more");
  await agree(page, button(page, "Undo"), texts, "Undone");
});

scenario("an erasure, a setting and trust are listed, and offer no undo", async (world) => {
  const { page, go, call, voix, folder } = world;
  call("add_persona_subject", { name: "Odile" });
  call("delete_persona_subject", { subject: "Odile" });
  voix(["config", "files", "off"]);
  writeFileSync(join(folder, ".voix.toml"), 'version = 1\n[[rule]]\ntext = "no emoji"\n');
  voix(["trust"]);
  await go("/activity");
  await sees(entry(page, "Erased a contact"), "not recorded");
  await sees(entry(page, "Changed the settings"), "Files:");
  await sees(entry(page, "Decided on"), "1 rule trusted");
  assert.equal(await button(page, "Undo").count(), 0);
  assert.ok(!(await page.content()).includes("Odile"));
});

scenario("a group that voix made keeps its title once it is gone", async ({ page, go, voix, remember }) => {
  const { group } = remember("be brief", { act: "slack_post" });
  voix(["undo"]);
  await go("/activity");
  await sees(entry(page, "Undid"), "Slack");
  assert.ok(!(await page.locator("#journal").textContent()).includes(group.slug));
});
