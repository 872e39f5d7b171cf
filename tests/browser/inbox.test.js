import assert from "node:assert/strict";
import { ask, button, field, guess, scenario, sees, statuses, submit, unfold } from "./harness.js";

scenario("an ask appears by itself, and takes yes, no, or a wider group", async ({ page, call, remember }) => {
  await sees(page, "Teach your agent how you write");
  remember("be kind");
  const { group } = ["no adverbs", "no jargon", "no puns"].map((text) => guess(remember, text))[0];
  await sees(ask(page, "no puns"), "seen twice");

  await submit(page, button(ask(page, "no adverbs"), "Yes"), "Accepted");
  await submit(page, button(ask(page, "no jargon"), "No"), "Declined");
  await unfold(ask(page, "no puns"), "Yes, wider");
  await button(page, "Accept for this group").click();
  await sees(page, "Choose the wider group");
  await field(page, "Wider group").selectOption("general");
  await submit(page, button(page, "Accept for this group"), "Accepted");

  await sees(page, "Nothing is waiting");
  assert.deepEqual(statuses(call, group.slug), ["verified", "declined"]);
  assert.deepEqual(statuses(call, "general"), ["verified", "verified"]);
});

scenario("many asks are answered at once, and undone at once", async ({ page, call, remember }) => {
  const { group } = ["no adverbs", "no jargon", "no puns"].map((text) => guess(remember, text))[0];
  await sees(page, "no puns");
  await field(page, "Select all").check();
  await field(page, "no jargon").uncheck();
  await submit(page, button(page.locator(".bulk"), "Yes"), "Accepted");
  assert.deepEqual(statuses(call, group.slug), ["verified", "unverified", "verified"]);
  await button(page, "Undo").click();
  await sees(page, "Undone");
  assert.deepEqual(statuses(call, group.slug), ["unverified", "unverified", "unverified"]);
});

scenario("an ask is answered by keyboard alone", async ({ page, call, remember }) => {
  const { group } = guess(remember, "no adverbs");
  await sees(page, "no adverbs");
  for (const key of ["Tab", "Enter", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await sees(page, "Accepted");
  assert.deepEqual(statuses(call, group.slug), ["verified"]);
});

scenario("the winner of two tied voices is chosen", async ({ page, call, remember }) => {
  remember("no emoji", { act: "slack_post" });
  remember("use emoji", { language: "fr" });
  await submit(page, button(page.locator(".versus > div", { hasText: "use emoji" }), "This one wins"), "settled");
  const { layers, conflicts } = call("get_resolved_voice", { act: "slack_post", language: "fr" });
  assert.deepEqual([layers[0].atoms[0].text, conflicts], ["use emoji", []]);
});

scenario("a split is applied or dismissed", async ({ page, call, remember }) => {
  remember("on Slack, no greeting");
  remember("in emails, be brief");
  const row = (text) => page.locator("#suggestions li", { hasText: text });
  await submit(page, button(row("no greeting"), "Apply the split"), "Saved");
  await submit(page, button(row("be brief"), "Dismiss"), "Dismissed");
  assert.deepEqual(call("list_voice_suggestions").suggestions, []);
  assert.equal(call("get_resolved_voice", { act: "slack_post" }).layers[0].atoms[0].text, "no greeting");
});
