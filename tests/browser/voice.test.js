import assert from "node:assert/strict";
import { agree, button, field, rules, scenario, sees, submit, unfold } from "./harness.js";

scenario("a rule is written, edited, and undone from the activity", async ({ page, go, call }) => {
  await go("/voice");
  await unfold(page, "New rule");
  await field(page, "Rule").fill("no em dashes");
  await submit(page, button(page, "Add a rule"), "Added");
  await sees(page.locator("#enforced"), "No em dash");
  await sees(page.locator("#sent"), "- no em dashes");

  await page.getByRole("link", { name: "Edit no em dashes" }).click();
  await field(page, "Rule").fill("no emoji");
  await submit(page, button(page, "Save"), "Saved");
  await sees(page.locator("#history"), "no em dashes");
  assert.deepEqual(rules(call, "general"), ["no emoji"]);

  await go("/activity");
  await button(page.locator(".entry", { hasText: "Remembered" }), "Undo").click();
  await sees(page, "Undo the later change first");
  const entry = page.locator(".entry", { hasText: "Edited a rule" });
  await sees(entry, "Dashboard");
  await submit(page, button(entry, "Undo"), "Undone");
  assert.deepEqual(rules(call, "general"), ["no em dashes"]);
});

scenario("a rule's checks and groups are changed, and it is deleted", async ({ page, go, call, remember }) => {
  const { atom } = remember("be brief");
  call("add_atom_group", { slug: "other" });
  await go(`/voice/rules/${atom.id}`);
  await unfold(page, "Add a check");
  await field(page, "Check").selectOption("max_words");
  await button(page, "Add").click();
  await sees(page, "needs a whole number");
  await field(page, "Value").fill("40");
  await submit(page, button(page, "Add"), "Saved");
  await agree(page, button(page, "Remove At most 40 words"), ["at most 40 words"], "Saved");
  await submit(page, button(page, "Read from the wording again"), "Saved");
  await unfold(page, "Add to a group");
  await field(page, "Group").selectOption("other");
  await submit(page, button(page, "Add"), "Saved");
  await agree(page, button(page, "Remove Always"), ["be brief", "Always"], "Saved");
  assert.deepEqual([rules(call, "general"), rules(call, "other")], [[], ["be brief"]]);
  await agree(page, button(page, "Delete this rule"), ["be brief"], "Deleted");
  assert.deepEqual(rules(call, "other"), []);
});

scenario("a group gets examples and includes, then is renamed and deleted", async ({ page, go, call }) => {
  for (const slug of ["first", "été"]) call("add_atom_group", { slug });
  await go("/voice");
  await unfold(page, "New group");
  await field(page, "Name").fill("Team chat");
  await submit(page, button(page, "Create the group"), "Added");
  const stored = () => call("get_atom_group", { group: "team-chat" }).group;

  const example = "\n  two lines,\nkept as they are ";
  await unfold(page, "Add an example");
  await field(page, "Example").fill(example);
  await submit(page, button(page.locator("#examples"), "Add"), "Saved");
  await unfold(page.locator("#examples"), "Edit");
  await submit(page, button(page, "Save"), "Saved");
  assert.deepEqual(stored().examples, [example]);

  for (const slug of ["first", "ete"]) {
    await unfold(page, "Include a group");
    await field(page, "Group").selectOption(slug);
    await submit(page, button(page.locator("#includes"), "Add"), "Saved");
  }
  await submit(page, button(page, "Move ete up"), "Saved");
  assert.deepEqual(stored().includes, ["ete", "first"]);
  await agree(page, button(page, "Remove first"), ["Includes", "first"], "Saved");

  await page.getByRole("link", { name: "Rename or delete" }).click();
  await field(page, "Name").fill("Chat");
  await submit(page, button(page, "Save"), "Saved");
  assert.deepEqual([stored().name, stored().includes], ["Chat", ["ete"]]);
  await page.getByRole("link", { name: "Rename or delete" }).click();
  await agree(page, button(page, "Delete this group"), ["Chat"], "Deleted");
  assert.equal(call("list_atom_groups").groups.length, 2);
});

for (const javaScriptEnabled of [true, false]) {
  scenario(
    `an audience is picked from many contacts, ${javaScriptEnabled ? "with" : "without"} script`,
    async ({ page, go, call }) => {
      call("add_atom_group", { slug: "formal" });
      for (let number = 10; number < 55; number++) call("add_persona_subject", { name: `Contact ${number}` });
      call("add_persona_subject", { name: "Zoé" });
      await go("/voice/registers/new?group=formal");
      assert.ok((await field(page, "Audience").locator("option").count()) <= 41);
      await field(page, "Language").fill("Klingonese");
      await field(page, "Search: Audience").fill("zoe");
      if (!javaScriptEnabled) await button(page, "Search").click();
      await field(page, "Audience").selectOption("Zoé");

      await button(page, "Save").click();
      await sees(page.locator(".field", { has: field(page, "Language") }), "does not know this language");
      assert.equal(await field(page, "Language").inputValue(), "Klingonese");
      await field(page, "Language").fill("French");
      await submit(page, button(page, "Save"), "Saved");
      await field(page, "Act").selectOption("email_send");
      await submit(page, button(page, "Save"), "Saved");
      const [{ audience, language, act }] = call("list_registers").registers;
      assert.deepEqual([audience, language, act], ["Zoé", "fr", "email_send"]);

      await agree(page, button(page, "Delete this register"), ["Zoé"], "Deleted");
      assert.deepEqual(call("list_registers").registers, []);
    },
    { javaScriptEnabled },
  );
}

scenario("a live update spares typing, and the stale edit is refused", async ({ page, go, call, remember }) => {
  const { atom } = remember("be brief");
  await go(`/voice/rules/${atom.id}`);
  call("update_voice_atom", { id: atom.id, text: "be short" });
  await sees(page.locator("h1"), "be short");
  assert.equal(await field(page, "Rule").inputValue(), "be short");

  await field(page, "Rule").fill("be terse");
  call("update_voice_atom", { id: atom.id, text: "be concise" });
  await sees(page.locator("h1"), "be concise");
  await page.keyboard.type(", always");
  await button(page, "Save").click();
  await sees(page, "This changed after you opened the page");
  assert.deepEqual(rules(call, "general"), ["be concise"]);
  await submit(page, button(page, "Save"), "Saved");
  assert.deepEqual(rules(call, "general"), ["be terse, always"]);
});

scenario("typing survives an old token, and the loss of its record", async ({ page, go, call, remember }) => {
  const { atom } = remember("be brief");
  await go(`/voice/rules/${atom.id}`);
  await field(page, "Rule").fill("be terse");
  await page.locator("#save [name=csrf]").evaluate((token) => (token.value = "from before a restart"));
  await submit(page, button(page, "Save"), "Saved");
  assert.deepEqual(rules(call, "general"), ["be terse"]);

  await field(page, "Rule").fill("be terse, always");
  call("delete_voice_atom", { id: atom.id });
  await sees(page.locator("h1"), "Not found");
  await submit(page, button(page, "Save"), "no longer exists");
  await sees(page.locator("#notice"), "be terse, always");
});
