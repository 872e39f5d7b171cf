import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { button, commit, field, scenario, sees, submit, violations } from "./harness.js";

const reply = (text) => ({ hook_event_name: "Stop", last_assistant_message: text });

/** Each row of a section's table, as the text of its cells. */
const table = (page, id) =>
  page.locator(`#${id} tbody tr`).evaluateAll((rows) => rows.map((row) => [...row.cells].map((it) => it.textContent)));

scenario("the report counts sends, replies and files, by model and by rule", async (world) => {
  const { page, go, folder, hook, remember } = world;
  for (const text of ["no em dashes", "no emoji"]) remember(text);
  await go("/report");
  await sees(page, "Nothing was checked");

  const written = { file_path: join(folder, "guide.md"), content: "Refunds are quick.\n" };
  const write = { model: "beta", session_id: "writer", tool_name: "Write", tool_input: written };
  hook({ ...commit("Ship it 🎉"), model: "alpha" });
  hook({ ...reply("It works 🎉"), model: "alpha" });
  hook({ ...reply("It works."), model: "beta" });
  hook({ ...write, hook_event_name: "PreToolUse" });
  writeFileSync(written.file_path, written.content);
  hook({ ...write, hook_event_name: "PostToolUse" });
  await sees(page.locator("#kinds"), "Files");

  assert.deepEqual(await table(page, "kinds"), [
    ["Sends", "0%", "1", "1"],
    ["Replies", "50%", "2", "1"],
    ["Files", "100%", "1", "0"],
  ]);
  assert.deepEqual(await table(page, "rules"), [
    ["no emoji", "50%", "4", "2"],
    ["no em dashes", "100%", "4", "0"],
  ]);
  assert.deepEqual(await page.locator(".legend li").allTextContents(), ["alpha", "beta"]);
  assert.equal(await page.locator(".chart > svg circle").count(), 2);
  assert.deepEqual(await violations(page), []);

  await page.getByRole("link", { name: "Replies" }).click();
  await page.waitForURL(/kind=/);
  await page.getByRole("link", { name: "no emoji" }).click();
  await sees(page, "kept “no emoji”");
  assert.deepEqual(await table(page, "models"), [
    ["alpha", "0%", "1", "1"],
    ["beta", "100%", "1", "0"],
  ]);
});

scenario("a setting is saved, and follows the command line", async ({ page, go, voix }) => {
  await go("/settings");
  await field(page, "Do not read replies").check();
  await submit(page, button(page, "Save"), "Saved");
  assert.equal(JSON.parse(voix(["config", "--json"])).replies, "off");
  voix(["config", "files", "off"]);
  await page.locator("[name=files][value=off]:checked").waitFor();
});
