import assert from "node:assert/strict";
import { agree, button, field, scenario, sees, submit, unfold } from "./harness.js";

const traits = (call, subject) => call("get_persona", { subject }).traits.map((trait) => trait.content);
const ZONES = ["timezone: Europe/Paris", "timezone: Asia/Tokyo"];

scenario("a conflict is settled in each way", async ({ page, go, call }) => {
  for (const subject of ["Alice", "Bruno", "Chloé", "Dmitri"]) {
    for (const content of ZONES) call("fact_add", { subject, content });
  }
  await go("/persona/conflicts");
  await page.getByRole("img", { name: "4 open conflicts" }).waitFor();
  const card = (name) => page.locator(".conflict", { hasText: name });

  await agree(page, button(card("Alice"), "Keep this one").last(), [ZONES[0]], "settled");
  await agree(page, button(card("Bruno"), "Retire both"), ZONES, "settled");
  await submit(page, button(card("Chloé"), "Keep both"), "settled");
  await unfold(card("Dmitri"), "Correct");
  await field(page, "What is true instead").fill("timezone: Africa/Lagos");
  await agree(page, button(page, "Replace them"), [...ZONES, "Africa/Lagos"], "settled");

  assert.deepEqual(traits(call, "Alice"), [ZONES[1]]);
  assert.deepEqual(traits(call, "Bruno"), []);
  assert.deepEqual(traits(call, "Chloé").sort(), [...ZONES].sort());
  assert.deepEqual(traits(call, "Dmitri"), ["timezone: Africa/Lagos"]);
  assert.equal(await page.getByRole("img", { name: "open conflict" }).count(), 0);
});

scenario("a contact is added, edited, merged and erased", async ({ page, go, call }) => {
  call("add_persona_subject", { name: "Clients", kind: "group" });
  call("add_persona_subject", { name: "Marie Lefèvre" });
  await go("/persona");
  await unfold(page, "New contact");
  await field(page, "Name").fill("marie lefevre");
  await button(page, "Add the contact").click();
  await sees(page, "This name belongs to Marie Lefèvre");
  await field(page, "Name").fill("M. Lefèvre");
  await submit(page, button(page, "Add the contact"), "Added");

  await field(page, "New trait").fill("owns billing");
  await submit(page, button(page, "Add"), "Saved");
  await sees(page, "Needs a rewrite");
  await unfold(page.locator("#summary"), "Edit");
  await field(page, "Summary").fill("She owns billing.");
  await submit(page, button(page, "Save"), "Saved");
  assert.equal(await page.getByText("Needs a rewrite").count(), 0);
  await unfold(page.locator("#traits"), "Edit");
  await field(page, "Trait").fill("owns invoicing");
  await submit(page, button(page, "Save"), "Saved");
  await sees(page, "2 revisions");
  await unfold(page, "Add to a group");
  await field(page, "Group").selectOption("Clients");
  await submit(page, button(page.locator("#memberships"), "Add"), "Saved");

  await page.getByRole("link", { name: "Edit contact" }).click();
  await field(page, "Aliases").fill("ML\nla cheffe");
  await submit(page, button(page, "Save"), "Saved");
  await page.getByRole("link", { name: "Edit contact" }).click();
  await field(page, "Merge into").selectOption("Marie Lefèvre");
  await agree(page, button(page, "Merge"), ["is merged into Marie Lefèvre", "owns invoicing"], "Merged");
  assert.deepEqual(traits(call, "la cheffe"), ["owns invoicing"]);
  await agree(page, button(page, "Remove Clients"), ["Member of", "Clients"], "Saved");
  assert.deepEqual(call("get_persona", { subject: "Marie" }).subject.member_of, []);

  await page.getByRole("link", { name: "Edit contact" }).click();
  await page.getByLabel("for good").check();
  await submit(page, button(page, "Erase"), "Erased");
  assert.equal(call("list_persona_subjects").total, 2);
});

scenario("stored text stays text", async ({ page, go, call, remember }) => {
  const markup = `<img src=x onerror=alert(1)></textarea>"'&amp;`;
  const { subject } = call("add_persona_subject", { name: markup, aliases: [`a ${markup}`] });
  call("fact_add", { subject: subject.id, content: markup });
  const { atom, group, register } = remember(markup, { audience: subject.id, context: markup });
  call("update_atom_group", { group: group.id, name: markup, examples: [markup] });
  const records = [`/voice/groups/${group.id}`, `/voice/rules/${atom.id}`, `/voice/registers/${register.id}`];
  for (const path of ["/voice", "/voice/map", "/persona", `/persona/${subject.id}`, "/activity", ...records]) {
    await go(path);
    assert.ok((await page.locator("main").textContent()).includes(markup), path);
    assert.equal(await page.locator("main img").count(), 0, path);
  }
});
