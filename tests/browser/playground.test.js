import assert from "node:assert/strict";
import { button, field, scenario, sees } from "./harness.js";

scenario("the playground ranks voices, marks a draft and previews a note", async ({ page, go, call, remember }) => {
  remember("no emoji");
  remember("no em dashes");
  remember("emoji are welcome", { audience: "Samira" });
  call("fact_add", { subject: "Samira", content: "owns billing" });
  await go("/playground");
  const marks = () => page.locator(".marked mark").allTextContents();

  await field(page, "Draft").pressSequentially("Déjà vu 🎉 and then — shipped", { delay: 20 });
  await sees(page, "2 findings");
  assert.deepEqual(await marks(), ["🎉", "—"]);
  assert.equal(await field(page, "Draft").inputValue(), "Déjà vu 🎉 and then — shipped");
  await sees(page, "1 register does not match");

  await field(page, "Audience").selectOption("Samira");
  await sees(page, "Beats the next: it is more specific");
  await sees(page, "Lifted by “emoji are welcome”");
  assert.deepEqual(await marks(), ["—"]);

  await field(page, "Prompt").fill("Draft a note to Samira about the invoices");
  await sees(page, "[voix] person: Samira");

  remember('never write "shipped"');
  await sees(page, "2 findings");
  await field(page, "Language").fill("Klingonese");
  await sees(page, "does not know this language");
  await field(page, "Language").fill("en");
  await sees(page, "2 findings");
});

scenario("the playground keeps its fields in French, and follows the contacts", async ({ page, go, call }) => {
  call("add_persona_subject", { name: "Samira" });
  await go("/playground");
  await field(page, "Audience").selectOption("Samira");
  await field(page, "Act").selectOption("email_send");
  await field(page, "Draft").fill("Half a draft");
  call("add_persona_subject", { name: "Abel" });
  await field(page, "Audience").locator("option", { hasText: "Abel" }).waitFor({ state: "attached" });

  await page.getByRole("link", { name: "Français" }).click();
  await sees(page.locator("h1"), "Bac à sable");
  const values = ["Destinataire", "Acte", "Brouillon"].map((name) => field(page, name).inputValue());
  assert.deepEqual(await Promise.all(values), ["Samira", "email_send", "Half a draft"]);
  assert.equal(await field(page, "Acte").locator("option:checked").textContent(), "E-mail");
  assert.equal(await page.locator("html").getAttribute("lang"), "fr");
  await go("/activity");
  await sees(page.locator("h1"), "Activité");
});

scenario("a fix is applied in one click", async ({ page, go, remember }) => {
  remember("say 'email', not 'e-mail'");
  await go("/playground");
  await field(page, "Draft").fill("🎉 E-mail me, or send an e-mail");
  await sees(page, "2 findings");
  await button(page, "Write “Email”").click();
  await sees(page, "1 finding");
  await button(page, "Write “email”").click();
  await sees(page, "No check is broken");
  assert.equal(await field(page, "Draft").inputValue(), "🎉 Email me, or send an email");
});

scenario("a file's path is part of the occasion", async ({ page, go, remember }) => {
  remember("no emoji", { act: "doc_write", paths: ["docs/**"] });
  await go("/playground");
  await field(page, "Draft").fill("Shipped 🎉");
  await sees(page, "No check applies");
  await field(page, "File").fill("docs/guide.md");
  await sees(page, "1 finding");
});

scenario("a recipient who is gone gets no verdict", async ({ page, go, call, remember }) => {
  remember("no emoji", { audience: "Samira" });
  await go("/playground?audience=Samira");
  await field(page, "Draft").fill("Shipped 🎉");
  await sees(page, "1 finding");
  call("update_persona_subject", { subject: "Samira", name: "Odile" });
  await page.locator("#occasion .error").waitFor();
  assert.equal(await page.locator("#verdict").textContent(), "");
  await field(page, "Audience").selectOption("Odile");
  await sees(page, "1 finding");
});

scenario("of a source file, only the comments are checked", async ({ page, go, remember }) => {
  remember("no exclamation marks");
  await go("/playground");
  await field(page, "File").fill("src/main.py");
  await field(page, "Draft").fill('print("Done!")  # At last!');
  await sees(page, "1 finding");
  assert.ok((await page.locator(".marked").textContent()).includes('print("Done!")'));
});
