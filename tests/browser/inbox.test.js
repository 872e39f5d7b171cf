import assert from "node:assert/strict";
import { agree, ask, button, field, guess, isAsked, scenario, sees, statuses, submit, unfold } from "./harness.js";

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
  await agree(page, button(page, "Accept for this group"), ["no puns", "Always"], "more widely");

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

scenario("a split's words can be changed, and an exception is not split", async ({ page, call, remember }) => {
  for (const name of ["Marie", "Paul"]) call("add_persona_subject", { name });
  const unsound = ["no emoji except on Slack", "use tu with Marie and vous with Paul"];
  for (const text of [...unsound, "in emails, be brief"]) remember(text);
  await field(page, "Becomes").fill("be very brief");
  for (const text of unsound) await sees(page.locator("#suggestions li", { hasText: text }), "Reword it");
  await submit(page, button(page, "Apply the split"), "Saved");
  assert.equal(call("get_resolved_voice", { act: "email_send" }).layers[0].atoms[0].text, "be very brief");
});

const everyday = (call) => call("get_resolved_voice").layers.flatMap(({ atoms }) => atoms.map(({ text }) => text));

scenario("an ask widens to always or to every project, not to its own group or another's", async (world) => {
  const { page, call, other, remember } = world;
  other.remember("be kind", { act: "email_send" });
  for (const text of ["no puns", "no jargon"]) guess(remember, text);
  await unfold(ask(page, "no puns"), "Yes, wider");
  assert.deepEqual(await field(page, "Wider group").locator("option").allTextContents(), ["Choose…"]);
  await agree(page, button(page, "Always, in this profile"), ["no puns", "Always"], "more widely");
  await page.mouse.move(0, 0);
  await unfold(ask(page, "no jargon"), "Yes, wider");
  await agree(page, button(page, "Always, in every profile"), ["no jargon", /profiles?: other/], "more widely");
  assert.deepEqual([everyday(call).sort(), everyday(other.call)], [["no jargon", "no puns"], ["no jargon"]]);
});

scenario("a rule given in two projects is made global, or kept here", async ({ page, other, remember, voix }) => {
  for (const text of ["no puns", "no jargon"]) for (const say of [other.remember, remember]) say(text);
  const row = (text) => page.locator("#repeated li", { hasText: text });
  await submit(page, button(row("no jargon"), "Keep it here"), "Dismissed");
  await agree(page, button(row("no puns"), "Apply in every profile"), ["no puns", "Every profile"], "more widely");
  await sees(page, "Nothing is waiting");
  assert.deepEqual(everyday((tool) => JSON.parse(voix(["--profile", "third", "call", "--json", tool]))), ["no puns"]);
});

scenario("a winner that decides other conflicts too says which", async ({ page, call, remember }) => {
  remember("no emoji", { act: "slack_post" });
  remember("no bullet points", { model: "claude-*" });
  for (const text of ["use emoji", "use bullet points"]) remember(text, { language: "fr" });
  await sees(page, "use bullet points");
  const side = page.locator(".versus > div", { hasText: "use emoji" });
  await agree(page, button(side, "This one wins"), ["no emoji", "no bullet points"], "settled");
  assert.deepEqual(call("list_conflicts").voice_conflicts, []);
});

scenario("a winner that reverses an earlier choice says so", async ({ page, remember }) => {
  remember("no emoji", { act: "slack_post" });
  remember("use emoji", { language: "fr" });
  const wins = (text) => button(page.locator(".versus > div", { hasText: text }), "This one wins");
  await submit(page, wins("use emoji"), "settled");
  remember("no bullet points", { act: "slack_post" });
  remember("use bullet points", { model: "claude-*" });
  await isAsked(page, wins("no bullet points"), ["use emoji"]);
});

scenario(
  "the evidence that voix wrote is shown in French",
  async ({ page, call }) => {
    call("learn_from_edit", { draft: "Please utilize the new cache.", final: "Please use the new cache." });
    await sees(page, "une retouche a remplacé « utilize » par « use »");
  },
  { locale: "fr-FR" },
);
