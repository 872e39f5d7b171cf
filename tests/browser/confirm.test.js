// The question before a form deletes, merges, widens or reaches another profile.
import assert from "node:assert/strict";
import { agree, button, click, contradict, field, gone, isAsked, rules } from "./harness.js";
import { scenario, sees, submit, violations } from "./harness.js";

scenario("nothing changes until the question is answered, and focus goes back", async (world) => {
  const { page, go, call, remember } = world;
  const { atom } = remember("be brief");
  await go(`/voice/rules/${atom.id}`);
  await field(page, "Rule").fill("half a thought");
  const remove = button(page, "Delete this rule");
  const ways = [() => page.keyboard.press("Escape"), () => click(page, page.getByRole("link", { name: "Cancel" }))];
  for (const cancel of ways) {
    await isAsked(page, remove, ["be brief"]);
    assert.equal(await page.locator(":focus").textContent(), "Cancel");
    assert.deepEqual(await violations(page), []);
    await cancel();
    await gone(page.locator("#confirm"));
    assert.equal(await page.locator(":focus").textContent(), "Delete this rule");
  }
  assert.equal(await field(page, "Rule").inputValue(), "half a thought");
  assert.deepEqual(rules(call, "general"), ["be brief"]);
});

scenario("a yes holds only for the changes that were shown", async ({ page, go, call, remember }) => {
  const { group } = remember("be brief");
  await go(`/voice/groups/${group.id}/edit`);
  await isAsked(page, button(page, "Delete this group"), ["be brief", "Always"]);
  remember("be kind");
  await agree(page, button(page, "Confirm"), ["be brief", "be kind"], "Deleted");
  assert.deepEqual(call("list_atom_groups").groups, []);
});

scenario("a write that reaches another profile names it, and shows there", async ({ page, go, other, remember }) => {
  const { atom } = remember("be brief", { global: true });
  other.remember("be kind");
  await go(`/voice/rules/${atom.id}`);
  await field(page, "Rule").fill("be terse");
  await agree(page, button(page, "Save"), [/profiles?: other/, "be brief", "be terse"], "Saved");
  await go("/activity?profile=other");
  const entry = page.locator(".entry", { hasText: "be terse" });
  await sees(entry, "Made in profile work");
  assert.equal(await button(entry, "Undo").count(), 0);
});

scenario("widening a register asks first, and narrowing it does not", async ({ page, go, call, remember }) => {
  const { register } = remember("be brief", { act: "slack_post" });
  await go(`/voice/registers/${register.id}`);
  await field(page, "Language").fill("fr");
  await submit(page, button(page, "Save"), "Saved");
  // As many axes as before, but any act.
  await field(page, "Act").selectOption("");
  await field(page, "Model").fill("claude-*");
  await agree(page, button(page, "Save"), ["Slack message · French"], "Saved");
  assert.equal(call("list_registers").registers[0].act, null);
});

scenario("a group that cannot be deleted says so before the click", async ({ page, go, other, remember }) => {
  const { group } = remember("be brief");
  other.call("add_register", { group: group.id });
  await go(`/voice/groups/${group.id}/edit`);
  await sees(page, "It cannot be deleted from here");
  assert.equal(await button(page, "Delete this group").count(), 0);
});

scenario("erasing lists what goes and what stays", async ({ page, go, call, remember }) => {
  const { group } = remember("be brief", { audience: "Odile", act: "email_send" });
  call("update_atom_group", { group: group.id, examples: ["see you at noon"] });
  contradict(call, "Odile");
  call("fact_add", { subject: "Odile", content: "owns billing", summary: "She runs the ledger." });
  call("fact_add", { subject: "Bruno", content: "reports to Odile" });
  await go(`/persona/${call("get_persona", { subject: "Odile" }).subject.id}/edit`);
  const going = ["be brief", "see you at noon", "Odile · Email", "owns billing", "Asia/Tokyo", "She runs the ledger."];
  for (const name of [...going, "reports to Odile"]) await sees(page.locator("#erasing"), name);
});

scenario(
  "the question is asked without script too",
  async ({ page, go, call, remember }) => {
    await go(`/voice/rules/${remember("be brief").atom.id}`);
    await isAsked(page, button(page, "Delete this rule"), ["be brief"]);
    assert.deepEqual(rules(call, "general"), ["be brief"]);
    await button(page, "Confirm").click();
    await sees(page, "Deleted.");
    assert.deepEqual(rules(call, "general"), []);
  },
  { javaScriptEnabled: false },
);
