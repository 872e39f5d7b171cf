// One contact's pages say what is so.
import assert from "node:assert/strict";
import { agree, button, click, contradict, field, scenario, sees, submit, unfold } from "./harness.js";

const add = (call, name, more) => call("add_persona_subject", { name, ...more }).subject;
const persona = (call, subject) => call("get_persona", { subject });

scenario("a rename keeps the old name, handles are split, and a shared alias is announced", async (world) => {
  const { page, go, call } = world;
  add(call, "Bruno", { aliases: ["boss"] });
  const { id } = add(call, "Odile");
  await go(`/persona/${id}/edit`);
  await field(page, "Name").fill("Finance");
  await field(page, "Kind").selectOption("group");
  await field(page, "Aliases").fill("boss");
  await field(page, "Handles").fill("a@x.example, b@x.example\nOdile <c@x.example>");
  await agree(page, button(page, "Save"), ["also goes by “boss”"], "Saved");
  const { kind, aliases, handles } = persona(call, id).subject;
  assert.deepEqual([kind, aliases], ["group", ["boss", "Odile"]]);
  assert.deepEqual(handles, ["a@x.example", "b@x.example", "c@x.example"]);
});

scenario("a contradicting trait says that both are withheld, and keeping both flags the summary", async (world) => {
  const { page, go, call } = world;
  const { id } = add(call, "Odile");
  call("fact_add", { subject: id, content: "timezone: Europe/Paris" });
  await go(`/persona/${id}`);
  await field(page, "New trait").fill("timezone: Asia/Tokyo");
  await submit(page, button(page, "Add"), "Both are withheld");
  call("update_persona_summary", { subject: id, summary: "She travels." });
  await go("/persona/conflicts");
  await submit(page, button(page, "Keep both"), "settled");
  await go(`/persona/${id}`);
  await sees(page, "Needs a rewrite");

  await unfold(page.locator("#summary"), "Edit");
  await field(page, "Summary").fill("   ");
  await click(page, button(page, "Save"));
  await sees(page, "cannot be empty");
  assert.equal(persona(call, id).summary.text, "She travels.");
});

scenario("a trait of every profile is kept to this one", async ({ page, go, call, other }) => {
  call("fact_add", { content: "knows Rust", global: true });
  assert.equal(persona(other.call).traits.length, 1);
  await go(`/persona/${persona(call).subject.id}`);
  await unfold(page.locator("#traits"), "Edit");
  await agree(page, button(page, "Keep to this profile"), [/profiles?: other/, "knows Rust"], "Saved");
  assert.deepEqual([persona(call).traits.length, persona(other.call).traits.length], [1, 0]);
});

scenario("a register's scope is refused with the reason", async ({ page, go, other, remember }) => {
  other.remember("be kind");
  await go(`/voice/registers/${remember("be brief", { audience: "Odile" }).register.id}`);
  await field(page, "other").check();
  await button(page, "Save").click();
  await sees(page.locator("#editor .error"), "Odile");

  await go(`/voice/registers/${remember("no puns", { global: true }).register.id}`);
  await field(page, "other").check();
  await button(page, "Save").click();
  await sees(page.locator("#editor .error"), "It applies in every profile");
});

scenario(
  "French pages hold no English of voix's own",
  async ({ page, go, call, remember }) => {
    add(call, "Les clients", { kind: "group" });
    remember("pas d’emoji", { audience: "Les clients" });
    contradict(call, "me");
    for (const path of ["/persona", "/persona/conflicts", "/voice", "/voice/map", "/activity"]) {
      await go(path);
      assert.doesNotMatch(await page.locator("main").innerText(), /\bme\b|\(group\)/, path);
    }
    await go("/playground?audience=Les clients");
    await field(page, "Brouillon").fill("C’est livré 🎉");
    await sees(page, "1 écart");
    assert.match(await page.locator(".findings .meta").textContent(), /[ée]moji/);
  },
  { locale: "fr-FR" },
);
