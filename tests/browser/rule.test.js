// One rule: what is enforced, at which level, and what proves it.
import assert from "node:assert/strict";
import { agree, button, field, scenario, sees, submit } from "./harness.js";

const preview = (page) => page.locator("[data-preview-target]");

scenario("the first rule's link opens its form, which shows what would be enforced", async ({ page, call }) => {
  await page.getByRole("link", { name: "Write your first rule" }).click();
  await page.waitForURL(/new=rule/);
  await field(page, "Rule").fill("be kind");
  await sees(preview(page), "drafts are not tested");
  await field(page, "Rule").fill("at most 40 words");
  await sees(preview(page), "At most 40 words");
  assert.deepEqual(call("list_registers").registers, []);
  await submit(page, button(page, "Add a rule"), "Added");
  assert.deepEqual(call("list_registers").registers[0].profiles, ["work"]);
});

scenario("examples prove a check, miss it or reject it as they are typed", async ({ page, go, call, remember }) => {
  const { atom } = remember("no emoji");
  await go(`/voice/rules/${atom.id}`);
  assert.deepEqual(await page.locator("#enforced-in .chip").allTextContents(), ["Sends", "Replies", "Files"]);
  const [breaks, keeps] = ["break", "keep"].map((verb) => field(page, `A few words that ${verb} it`));
  await breaks.fill("shipped :)");
  await sees(preview(page), "Not proved");
  await keeps.fill("shipped 🎉");
  await sees(preview(page), "is not enforced");
  await breaks.fill("shipped 🎉");
  await keeps.fill("shipped");
  await sees(preview(page), "Proved");
  await field(page, "Level").selectOption("warning");
  await submit(page, button(page, "Save"), "Saved");
  await page.reload();
  await sees(preview(page), "Proved");
  assert.equal(call("check_draft", { text: "done 🎉", format: "json" }).findings[0].level, "warning");
});

scenario("checks read as words, and groups by their names", async ({ page, go, call, remember }) => {
  const { atom, group } = remember("no semicolons");
  call("update_atom_group", { group: group.id, name: "Plain speaking" });
  await go(`/voice/rules/${atom.id}`);
  assert.match(await page.locator("#checks li").innerText(), /^No semicolon/);
  assert.deepEqual(await page.locator("#groups li a").allTextContents(), ["Plain speaking"]);
});

scenario("rewording says that a check set by hand stays as it is", async ({ page, go, remember }) => {
  const { atom } = remember("at most 60 words", { checks: [{ kind: "max_words", value: "60" }] });
  await go(`/voice/rules/${atom.id}`);
  await field(page, "Rule").fill("at most 72 words");
  await agree(page, button(page, "Save"), ["does not follow the new words: at most 60 words"], "Saved");
});

scenario("outside any project, the first rule is offered to every profile", async ({ page, go, voix }) => {
  voix(["--profile", "default", "list"]);
  await go("/?profile=default");
  await page.getByRole("link", { name: "Write your first rule" }).click();
  await page.waitForURL(/new=rule/);
  assert.ok(await field(page, "Apply in every profile").isChecked());
});

scenario("a check that only warns says so", async ({ page, go, remember }) => {
  await go(`/voice/rules/${remember("no emoji unless I ask").atom.id}`);
  await sees(page.locator("#checks"), "as a warning");
});
