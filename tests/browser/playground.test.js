import assert from "node:assert/strict";
import { field, scenario, sees } from "./harness.js";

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
