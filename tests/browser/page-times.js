// Times each page on the large store, as the browser's request would. Exits 1 if a median is 50 ms or more.
// Usage: VOIX_BIN=target/release/voix npm run bench:pages [-- CONTACTS]
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const BINARY = resolve(process.env.VOIX_BIN ?? "target/release/voix");
const CONTACTS = Number(process.argv[2] ?? 1000);
const BUDGET_MS = 50;
const DRAFT = "We checked the invoices and the rollback plan, and it ships on Friday. ".repeat(12) + "A banned7 word.";

const home = mkdtempSync(join(tmpdir(), "voix-pages-"));
const cwd = join(home, "large");
const env = { PATH: process.env.PATH, HOME: home, VOIX_HOME: join(home, "store") };
const voix = (words, input) => execFileSync(BINARY, words, { env, cwd, input });
execFileSync("git", ["init", "--quiet", cwd], { env });
const mcp = spawn(BINARY, ["mcp"], { env, cwd, stdio: ["pipe", "pipe", "inherit"] });
const replies = createInterface({ input: mcp.stdout })[Symbol.asyncIterator]();
const write = (message) => mcp.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
let [id, seed] = [0, 1];

async function request(method, params) {
  write({ id: ++id, method, params });
  return JSON.parse((await replies.next()).value).result;
}

async function call(name, given) {
  const { isError, content } = await request("tools/call", { name, arguments: given });
  if (isError) throw new Error(content[0].text);
  return JSON.parse(content[0].text);
}

const pick = (letters) => letters[(seed = (seed * 48271) % 2147483647) % letters.length];
const word = () => Array.from({ length: 4 }, () => pick("bdfgklmnprstvz") + pick("aeiou")).join("");
const addAtom = (group, text, status = "verified") => call("add_voice_atom", { text, groups: [group], status });
const addContact = async () => (await call("add_persona_subject", { name: `${word()} ${word()}` })).subject;

/** Ten traits a contact, and for one contact in five a group of ten atoms; then some asks and conflicts. */
async function fill() {
  const clientInfo = { name: "page-times", version: "1" };
  await request("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo });
  write({ method: "notifications/initialized" });
  let contact, atom;
  for (let number = 0; number < CONTACTS; number++) {
    contact = await addContact();
    const traits = Array.from({ length: 10 }, () => `knows the ${word()} service`);
    if (number < 20) traits.push("timezone: Europe/Paris", "timezone: Asia/Tokyo");
    for (const content of traits) await call("fact_add", { subject: contact.id, content });
    if (number % 5 < 4) continue;
    const slug = `g${number}`;
    await call("add_atom_group", { slug });
    await call("add_register", { slug, group: slug, audience: contact.id });
    for (let count = 0; count < 10; count++) await addAtom(slug, `mention the ${word()} early`);
  }
  await call("add_atom_group", { slug: "general" });
  await call("add_register", { group: "general" });
  for (let number = 0; number < 20; number++) ({ atom } = await addAtom("general", `never write "banned${number}"`));
  for (let number = 0; number < 40; number++) await addAtom("general", `avoid ${word()}`, "unverified");
  return { contact, atom };
}

/** A team's file, a rule that another profile gave too, and checked texts for the report and the refusals. */
function addSurroundings() {
  const rules = Array.from({ length: 30 }, () => `[[rule]]\ntext = "never write '${word()}'"\n`);
  writeFileSync(join(cwd, ".voix.toml"), `version = 1\n${rules.join("")}`);
  voix(["trust"]);
  voix(["--profile", "other", "add", 'never write "banned3"']);
  for (let number = 0; number < 60; number++) {
    const [text, session] = [`Ship banned${number}`, { session_id: `s${number}`, cwd, model: `model-${number % 3}` }];
    const command = `git commit -m '${text}'`;
    const send = { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command } };
    for (const event of [send, { hook_event_name: "Stop", last_assistant_message: text }]) {
      voix(["hook"], JSON.stringify({ ...session, ...event }));
    }
  }
}

/** Each empties other caches, which the next page has to fill again. */
const WRITES = {
  "a contact": addContact,
  "a rule": () => addAtom("g4", `avoid ${word()}`),
  "a register": () => call("update_register", { register: "g4", model: word() }),
};

async function median(runs, measure) {
  const times = [];
  while (times.length < runs) times.push(await measure());
  return Number(times.sort((a, b) => a - b)[runs >> 1].toFixed(1));
}

try {
  const { contact, atom } = await fill();
  addSurroundings();
  const url = JSON.parse(voix(["status", "--json"])).ui_url;
  const headers = { cookie: (await fetch(url, { redirect: "manual" })).headers.get("set-cookie").split(";")[0] };
  const load = async (path, body) => {
    const response = await fetch(new URL(path, url), { headers, body, method: body ? "POST" : "GET" });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return response.text();
  };
  const [, csrf] = (await load("/")).match(/name="csrf" value="(\w+)"/);
  const audience = contact.name;
  const trial = { csrf, form: "try", look: "on", audience, text: DRAFT, prompt: `Write to ${audience}` };
  const posted = { "/playground": trial, "/preview": { csrf, text: "no em dashes, and at most 80 words" } };
  const paths = [
    ...["/", "/voice", "/voice?q=early", "/voice/map", "/voice/map?q=early", "/voice/team"],
    ...["/voice/registers", "/voice/registers?q=ba", "/voice/registers/new", "/voice/registers/g4"],
    ...["/voice/groups/general", "/voice/groups/general/edit", `/voice/rules/${atom.id}`, "/preview"],
    ...["/persona", "/persona?q=ba", `/persona/${contact.id}`, `/persona/${contact.id}/edit`, "/persona/conflicts"],
    ...["/choices/colleagues?q=ba", "/choices/groups?q=g1", "/playground", "/report", `/report?rule=${atom.id}`],
    ...["/activity", "/activity/refused", "/settings"],
  ];

  const table = {};
  for (const path of paths) {
    const time = async () => {
      const began = performance.now();
      await load(path, posted[path] && new URLSearchParams(posted[path]));
      return performance.now() - began;
    };
    const timeAfter = (change) => median(5, async () => (await change(), time()));
    table[path] = { ms: await median(21, time) };
    for (const [name, change] of Object.entries(WRITES)) table[path][`after ${name}`] = await timeAfter(change);
  }
  console.table(table);
  process.exitCode = Number(Object.values(table).some((row) => Math.max(...Object.values(row)) >= BUDGET_MS));
} finally {
  mcp.stdin.end();
  voix(["stop"]);
  rmSync(home, { recursive: true, force: true });
}
