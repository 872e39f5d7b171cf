// Finding what applies where, and where a rule is.
import assert from "node:assert/strict";
import { scenario, sees } from "./harness.js";

async function search(page, words) {
  await page.getByRole("searchbox").fill(words);
  await page.keyboard.press("Enter");
  await page.waitForURL((address) => address.searchParams.get("q") === words);
}

scenario(
  "the map shows 60 groups once each, and all 80 registers, whole on a phone",
  async ({ page, go, call }) => {
    for (let number = 0; number < 60; number++) {
      const group = `style-${number}`;
      call("add_atom_group", { slug: group, name: `House style for the customer support team, part ${number}` });
      call("add_register", { group, situation: `launch-${number}`, when: "a product is being launched" });
      if (number < 20) call("add_register", { group, act: "email_send", model: `model-${number}` });
    }
    await go("/voice/map");
    assert.equal(new Set(await page.locator("li.branch .what a").allTextContents()).size, 60);
    assert.deepEqual([await page.locator("li.branch").count(), await page.locator(".occasion").count()], [60, 80]);
    const cut = (parts) => parts.filter((part) => part.getBoundingClientRect().right > innerWidth).length;
    assert.equal(await page.locator("#map a").evaluateAll(cut), 0);
    await search(page, "email");
    assert.equal(await page.locator("li.branch").count(), 20);
  },
  { viewport: { width: 360, height: 640 } },
);

scenario("the map tells groups that voix named by their occasion and rules", async ({ page, go, remember }) => {
  remember("be brief", { audience: "Odile", act: "email_send" });
  await go("/voice/map");
  assert.match(await page.locator("li.branch").innerText(), /^Odile\s+Email\s+1 rule[^]*be brief$/);
  assert.ok(!(await page.locator("#map").textContent()).includes("email-send"));
});

scenario("a contact is found whatever the accents, hyphens, apostrophes and order", async ({ page, go, call }) => {
  const names = { "jean francois": "Jean-François", obrien: "O’Brien", "prevost remi": "Rémi Prévost" };
  for (const name of Object.values(names)) call("add_persona_subject", { name });
  await go("/persona");
  for (const [typed, name] of Object.entries(names)) {
    await search(page, typed);
    assert.deepEqual(await page.locator("#people .claim").allTextContents(), [name]);
  }
  await search(page, "Marion");
  await sees(page, "Nothing matches");
});

scenario("a register is found by its name, its `when` and the words on the page", async ({ page, go, call }) => {
  for (const slug of ["calm", "terse"]) call("add_atom_group", { slug });
  call("add_register", { group: "calm", name: "Firefighting", situation: "incident", when: "production is down" });
  call("add_register", { group: "terse", act: "chat_post", language: "fr" });
  const groups = { firefighting: "calm", "production down": "calm", discord: "terse", french: "terse" };
  const lists = { "/voice/registers": ".leads a", "/voice/map": ".what a", "/voice": ".tiles h2" };
  for (const [path, links] of Object.entries(lists)) {
    await go(path);
    for (const [typed, group] of Object.entries(groups)) {
      await search(page, typed);
      assert.deepEqual(await page.locator(links).allTextContents(), [group], `${typed} in ${path}`);
    }
  }
});

scenario("a search shows the rule that it found, and leads to it", async ({ page, go, remember }) => {
  for (const text of ["be kind", "be brief", "no puns", "no jargon", "name the ticket"]) remember(text);
  for (const path of ["/voice", "/voice/map"]) {
    await go(path);
    await search(page, "ticket");
    await page.getByRole("link", { name: "name the ticket" }).click();
    await sees(page.locator("h1"), "name the ticket");
  }
});
