// Times each page on the large store, as the browser's request would. Exits 1 if a median is 50 ms or more.
// Usage: VOIX_BIN=target/release/voix npm run bench:pages [-- CONTACTS]
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const BINARY = resolve(process.env.VOIX_BIN ?? "target/release/voix");
const CONTACTS = Number(process.argv[2] ?? 1000);
const BUDGET_MS = 50;
const DRAFT = "We checked the invoices and the rollback plan, and it ships on Friday. ".repeat(12) + "A banned7 word.";

const home = mkdtempSync(join(tmpdir(), "voix-pages-"));
const env = { ...process.env, VOIX_HOME: home, VOIX_PROFILE: "large" };
const mcp = spawn(BINARY, ["mcp"], { env, stdio: ["pipe", "pipe", "inherit"] });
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

async function median(runs, measure) {
  const times = [];
  while (times.length < runs) times.push(await measure());
  return Number(times.sort((a, b) => a - b)[runs >> 1].toFixed(1));
}

try {
  const { contact, atom } = await fill();
  const url = JSON.parse(execFileSync(BINARY, ["status", "--json"], { env })).ui_url;
  const headers = { cookie: (await fetch(url, { redirect: "manual" })).headers.get("set-cookie").split(";")[0] };
  const load = async (path, body) => {
    const response = await fetch(new URL(path, url), { headers, body, method: body ? "POST" : "GET" });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return response.text();
  };
  const [, csrf] = (await load("/")).match(/name="csrf" value="(\w+)"/);
  const audience = contact.name;
  const trial = { csrf, form: "try", look: "on", audience, text: DRAFT, prompt: `Write to ${audience}` };
  const paths = ["/", "/voice", "/voice?q=early", "/voice/registers", "/voice/registers/g4", "/voice/map"];
  paths.push("/voice/groups/general", `/voice/rules/${atom.id}`, "/persona", "/persona?q=ba", `/persona/${contact.id}`);
  paths.push(`/persona/${contact.id}/edit`, "/persona/conflicts", "/playground", "/activity", "/activity/refused");

  const table = {};
  for (const path of paths) {
    const time = async () => {
      const began = performance.now();
      await load(path, path === "/playground" ? new URLSearchParams(trial) : undefined);
      return performance.now() - began;
    };
    // A new contact and a new atom empty every cache that a page reads.
    const timeAfterWrites = async () => (await addContact(), await addAtom("g4", `avoid ${word()}`), time());
    table[path] = { ms: await median(21, time), "ms after writes": await median(5, timeAfterWrites) };
  }
  console.table(table);
  process.exitCode = Number(Object.values(table).some((row) => Math.max(...Object.values(row)) >= BUDGET_MS));
} finally {
  mcp.stdin.end();
  execFileSync(BINARY, ["stop"], { env });
  rmSync(home, { recursive: true, force: true });
}
