// What a live update keeps, and what it must not.
import assert from "node:assert/strict";
import { agree, ask, button, contradict, field, gone, guess, scenario, sees, submit, unfold } from "./harness.js";

scenario("an open edit stays on its example when another is deleted", async ({ page, go, call }) => {
  call("add_atom_group", { slug: "chat", examples: ["first", "second", "third"] });
  await go("/voice/groups/chat");
  const row = (text) => page.locator("#examples .editable", { has: page.locator("p.example", { hasText: text }) });
  await unfold(row("second"), "Edit");
  await field(row("second"), "Example").fill("second, edited");
  await unfold(row("first"), "Edit");
  await agree(page, button(row("first"), "Delete"), ["first"], "Deleted");
  assert.equal(await field(row("second"), "Example").inputValue(), "second, edited");
  await submit(page, button(row("second"), "Save"), "Saved");
  assert.deepEqual(call("get_atom_group", { group: "chat" }).group.examples, ["second, edited", "third"]);
});

scenario("a tick goes when its ask is reworded, and keeps no answered ask", async ({ page, call, remember }) => {
  const atoms = ["no adverbs", "no jargon"].map((text) => guess(remember, text).atom);
  await field(page, "Select all").check();
  call("update_voice_atom", { id: atoms[0].id, text: "no adjectives" });
  await sees(page, "no adjectives");
  const ticks = ["no adjectives", "no jargon", "Select all"].map((name) => field(page, name).isChecked());
  assert.deepEqual(await Promise.all(ticks), [false, true, false]);
  for (const { id } of atoms) call("delete_voice_atom", { id });
  await gone(page.locator("#asks"));
});

scenario("a settled conflict does not stay for the sake of a correction", async ({ page, go, call }) => {
  for (const subject of ["Alice", "Bruno", "Chloé"]) contradict(call, subject);
  await go("/persona/conflicts");
  const card = (name) => page.locator(".conflict", { hasText: name });
  const correct = async (name) => {
    await unfold(card(name), "Correct");
    await field(card(name), "What is true instead").fill("timezone: Africa/Lagos");
  };

  await correct("Alice");
  await page.keyboard.press("Escape");
  await submit(page, button(card("Alice"), "Keep both"), "settled");
  assert.equal(await card("Alice").count(), 0);

  await correct("Bruno");
  await submit(page, button(card("Bruno"), "Keep both"), "settled");
  assert.equal(await card("Bruno").count(), 0);

  await correct("Chloé");
  call("fact_delete", { id: call("list_conflicts").conflicts[0].traits[0].id });
  await page.locator("#empty").waitFor();
  assert.equal(await field(page, "What is true instead").inputValue(), "timezone: Africa/Lagos");
  await page.keyboard.press("Escape");
  await gone(card("Chloé"));
});

scenario("Escape drops the choice of a wider group", async ({ page, call, remember }) => {
  remember("be kind");
  const { atom } = guess(remember, "no puns");
  await unfold(ask(page, "no puns"), "Yes, wider");
  await field(page, "Wider group").selectOption("general");
  await field(page, "Wider group").press("Escape");
  assert.equal(await ask(page, "no puns").locator("select").inputValue(), "");
  call("delete_voice_atom", { id: atom.id });
  await gone(ask(page, "no puns"));
});

scenario("a preview follows typing, and never shows an older reply", async ({ page, go, remember }) => {
  const { atom } = remember("be brief");
  await go(`/voice/rules/${atom.id}`);
  await field(page, "Rule").fill("typed");
  await page.locator("#save").evaluate((form) => {
    form.dataset.preview = "/echo";
    form.querySelectorAll("[data-preview-target]").forEach((own) => own.remove());
    form.insertAdjacentHTML("beforeend", `<div data-preview-target aria-live="polite"></div>`);
    const real = fetch;
    window.previewed = [];
    window.fetch = async (address, options) => {
      if (address !== "/echo") return real(address, options);
      const text = options.body.get("text");
      window.previewed.push(text);
      await new Promise((resolve) => setTimeout(resolve, text === "slow" ? 600 : 0));
      return new Response(`<p>Reads ${text}</p>`, { status: text === "broken" ? 500 : 200 });
    };
  });
  const target = page.locator("#save [data-preview-target]");
  await field(page, "Rule").fill("slow");
  await page.waitForTimeout(300);
  await field(page, "Rule").evaluate((rule) => {
    for (rule.value of ["q", "qui", "quick"]) rule.dispatchEvent(new Event("input", { bubbles: true }));
  });
  await sees(target, "Reads quick");
  await page.waitForTimeout(600);
  assert.equal(await target.innerHTML(), "<p>Reads quick</p>");
  assert.ok(!(await page.evaluate(() => window.previewed)).includes("qui"));
  await field(page, "Rule").fill("broken");
  await gone(target.locator("p"));
});
