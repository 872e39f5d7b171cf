import assert from "node:assert/strict";
import { button, field, scenario, sees, submit } from "./harness.js";

/** A list gets its search at over 40 records. */
function crowd(call, names) {
  const filler = Array.from({ length: 41 }, (_, number) => `Contact ${number + 10}`);
  return [...names, ...filler].map((name) => call("add_persona_subject", { name }).subject);
}

async function newRegister({ page, go, call }, names) {
  crowd(call, names);
  call("add_atom_group", { slug: "formal" });
  await go("/voice/registers/new?group=formal");
  return { search: field(page, "Search: Audience"), list: field(page, "Audience") };
}

const holds = (list, name) => list.locator("option:checked", { hasText: name }).waitFor({ state: "attached" });

scenario("a search chooses only a whole name, and an unmatched one stops the form", async (world) => {
  const { page, call } = world;
  const { search, list } = await newRegister(world, ["Anne-Marie", "Marie", "Marie Curie"]);
  await search.pressSequentially("Marion");
  await sees(page, "Nothing matches");
  assert.equal(await list.inputValue(), "");
  await button(page, "Save").click();

  await search.fill("curie");
  await list.locator("option", { hasText: "Marie Curie" }).waitFor({ state: "attached" });
  await sees(page, "Choose from the list");
  assert.equal(await list.inputValue(), "");
  await button(page, "Save").click();
  assert.deepEqual(call("list_registers").registers, []);

  await search.fill("marie");
  await holds(list, /^Marie$/);
  await submit(page, button(page, "Save"), "Saved");
  const audiences = call("list_registers").registers.map((register) => register.audience);
  assert.deepEqual(audiences, ["Marie"]);

  await search.fill("Marion");
  await sees(page, "Nothing matches");
  await search.fill("");
  await holds(list, /^Marie$/);
});

scenario("a name is found whatever its case, accents, hyphens, apostrophes and word order", async (world) => {
  const names = { "jean francois": "Jean-François", obrien: "O’Brien", "PREVOST remi": "Rémi Prévost" };
  const { search, list } = await newRegister(world, Object.values(names));
  for (const [typed, name] of Object.entries(names)) {
    await search.fill(typed);
    await holds(list, name);
  }
});

scenario("a search does not offer the record itself", async ({ page, go, call }) => {
  const [marie] = crowd(call, ["Marie"]);
  await go(`/persona/${marie.id}/edit`);
  await field(page, "Search: Merge into").fill("Marie");
  await sees(page, "Nothing matches");
  assert.equal(await field(page, "Merge into").inputValue(), "");
});
