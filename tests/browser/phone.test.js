import assert from "node:assert/strict";
import { ask, button, contradict, field, guess, scenario, sees, submit } from "./harness.js";

const viewport = { width: 360, height: 640 };

async function assertAboveNotice(page, control) {
  const [box, notice] = [await control.boundingBox(), await page.locator("#notice .toast").boundingBox()];
  assert.ok(box.y >= 0 && box.y + box.height <= notice.y, `${JSON.stringify(box)} is under ${JSON.stringify(notice)}`);
}

scenario(
  "the notice covers neither the bulk bar nor the focused field",
  async ({ page, go, remember }) => {
    const { group } = [..."abcdefgh"].map((letter) => guess(remember, `avoid the word ${letter.repeat(4)}`))[0];
    await sees(page, "hhhh");
    await field(page, "avoid the word bbbb").check();
    await submit(page, button(ask(page, "aaaa"), "Yes"), "Accepted");
    await assertAboveNotice(page, page.locator(".bulk"));

    await go(`/voice/groups/${group.id}`);
    const rule = field(page, "New rule");
    await rule.fill("be brief");
    await rule.evaluate((input) => input.scrollIntoView({ block: "end" }));
    await page.keyboard.press("Enter");
    await sees(page.locator("#notice"), "Added");
    await assertAboveNotice(page, rule);
  },
  { viewport },
);

scenario(
  "counts stay on one line, and no link or act is cut short",
  async ({ page, go, call, remember }) => {
    for (const letter of "abcdefghijkl") {
      guess(remember, `avoid the word ${letter.repeat(4)}`);
      contradict(call, letter.repeat(5));
    }
    await go("/playground?lang=fr");
    const heights = await page.locator(".count").evaluateAll((counts) => counts.map((count) => count.offsetHeight));
    assert.ok(heights.length === 2 && heights.every((height) => height < 24), String(heights));
    const edges = (links) => links.map((link) => link.getBoundingClientRect().right);
    assert.ok(Math.max(...(await page.locator("#sidebar > a, #sidebar nav a").evaluateAll(edges))) <= viewport.width);
    const cut = await field(page, "Acte").evaluate((select) => {
      const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(select);
      const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      const ruler = document.createElement("canvas").getContext("2d");
      ruler.font = `${fontSize} ${fontFamily}`;
      return [...select.options].map(({ text }) => text).filter((text) => ruler.measureText(text).width > room);
    });
    assert.deepEqual(cut, []);
  },
  { viewport },
);
