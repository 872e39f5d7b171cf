import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { button, click, field, gone, scenario, sees, submit, violations } from "./harness.js";

function writeRules(folder, ...texts) {
  const rules = texts.map((text) => `[[rule]]\ntext = "${text}"\nact = "commit_message"\n`);
  writeFileSync(join(folder, ".voix.toml"), `version = 1\n${rules.join("")}`);
}

const passes = (call, text) => call("check_draft", { text, act: "commit_message", format: "json" }).ok;

scenario("the team's file is trusted in the inbox, marked as theirs, and revoked", async (world) => {
  const { page, go, call, folder, remember } = world;
  remember("be brief", { act: "commit_message" });
  writeRules(folder, "no emoji");
  await go("/");
  await sees(page.locator("#team"), "no emoji");
  assert.deepEqual(await violations(page), []);
  assert.ok(passes(call, "Ship it 🎉"));
  await submit(page, button(page, "Trust these rules"), "now gets the team’s rules");
  assert.ok(!passes(call, "Ship it 🎉"));

  await go("/playground");
  await field(page, "Act").selectOption("commit_message");
  await field(page, "Draft").fill("Ship it 🎉");
  await sees(page.locator(".findings"), "The team’s");
  await sees(page.locator("#ranking li").first(), "The team’s rules");

  await go("/voice/team");
  assert.equal(await page.locator("#team-rules :is(a, button, input)").count(), 0);
  assert.deepEqual(await violations(page), []);
  await submit(page, button(page, "Stop applying them"), "no longer gets");
  assert.ok(passes(call, "Ship it 🎉"));
});

scenario("a no clears the question, and can be taken back on the team's page", async ({ page, go, call, folder }) => {
  writeRules(folder, "no emoji");
  await go("/");
  await submit(page, button(page.locator("#team"), "No"), "They stay off");
  assert.equal(await page.locator("#team, #sidebar .count").count(), 0);
  await go("/voice/team");
  await sees(page, "You said no");
  await submit(page, button(page, "Trust these rules"), "now gets");
  assert.ok(!passes(call, "Ship it 🎉"));
});

scenario("trust goes only to the rules that were shown", async ({ page, go, call, folder }) => {
  writeRules(folder, "no emoji");
  // With no live update, the page goes on showing the old file.
  await page.addInitScript(() => (window.EventSource = class { close() {} }));
  await go("/voice/team");
  writeRules(folder, "no emoji", "no bold");
  await click(page, button(page, "Trust these rules"));
  await sees(page, "This changed after you opened the page");
  await sees(page, "no bold");
  assert.ok(passes(call, "Ship it 🎉"));
});

scenario("an open page follows the file: a new rule, then a fault", async ({ page, go, voix, folder }) => {
  writeRules(folder, "no emoji");
  voix(["trust"]);
  await go("/voice/team");
  writeRules(folder, "no emoji", "no bold");
  await sees(page.locator("#team-rules li", { hasText: "no bold" }), "New");
  writeFileSync(join(folder, ".voix.toml"), "version = 1\n[[rule]\n");
  await sees(page, "a fault on line 2");
  await gone(page.locator("#team-rules"));
  writeFileSync(join(folder, ".voix.toml"), "version = 2\n");
  await page.getByRole("link", { name: "Français" }).click();
  await sees(page, "demande un voix plus récent");
});
