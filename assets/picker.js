// Narrows a picker's list as its search is typed. A search chooses a record only by its whole name.
import { showOffline } from "./requests.js";

/** @typedef {[value: string, label: string]} Choice */
/** @typedef {{ search: HTMLInputElement, select: HTMLSelectElement, status: HTMLElement }} Picker */

/** @type {WeakMap<HTMLSelectElement, HTMLOptionElement>} What a list goes back to when its search is cleared. */
const chosen = new WeakMap();

/**
 * None for a list that is too short to have a search.
 * @param {EventTarget | null} part
 * @returns {Picker | undefined}
 */
function pickerOf(part) {
  const picker = part instanceof Element ? part.closest(".picker") : null;
  const [search, select, status] = [
    picker?.querySelector("input"),
    picker?.querySelector("select"),
    picker?.querySelector("p"),
  ];
  return search && select && status ? { search, select, status } : undefined;
}

/** @param {ParentNode} within */
const pickersIn = (within) => [...within.querySelectorAll(".picker")].flatMap((picker) => pickerOf(picker) ?? []);

/** @param {string} name */
function wordsOf(name) {
  const folded = name.normalize("NFKD").replace(/[\p{M}'‘’ʼ]/gu, "").toLowerCase();
  return folded.split(/[\s,\p{Pd}]+/u).filter(Boolean);
}

/** @type {((name: string) => string)[]} Ways for two names to be the same, the strictest first. */
const SPELLINGS = [(name) => name, (name) => wordsOf(name).join(""), (name) => wordsOf(name).sort().join(" ")];

/**
 * The one record that has this name, if just one has.
 * @param {Choice[]} found
 * @param {string} query
 */
function named(found, query) {
  for (const spell of SPELLINGS) {
    const exact = found.filter((choice) => choice.some((name) => spell(name) === spell(query)));
    if (exact.length > 0) return exact.length === 1 ? exact[0] : undefined;
  }
  return undefined;
}

/**
 * A search with nothing chosen stops the form, where the blank option would pass for "anyone".
 * @param {Picker} picker
 */
function validate({ search, select, status }) {
  const { unmatched = "", unchosen = "" } = status.dataset;
  const isOpen = search.value.trim() !== "" && select.value === "";
  const problem = isOpen ? (select.length > 1 ? unchosen : unmatched) : "";
  search.setCustomValidity(problem);
  if (status.textContent !== problem) status.textContent = problem;
}

/**
 * @param {Picker} picker
 * @param {Choice[]} found
 * @param {Choice} [choice]
 */
function list(picker, found, choice) {
  const { select } = picker;
  const others = found.filter(([value]) => value !== choice?.[0]);
  const options = (choice ? [choice, ...others] : others).map(([value, label]) => new Option(label, value));
  select.replaceChildren(select.options[0], ...options);
  select.value = choice?.[0] ?? "";
  validate(picker);
  select.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {Picker} picker */
async function narrow(picker) {
  const { search, select } = picker;
  const query = search.value.trim();
  if (!chosen.has(select)) chosen.set(select, select.selectedOptions[0]);
  const earlier = query ? undefined : chosen.get(select);
  /** @type {Choice | undefined} */
  const restored = earlier?.value ? [earlier.value, earlier.text] : undefined;
  if (!query) chosen.delete(select);
  // At once: the form may be sent before the reply comes.
  list(picker, listed(select), restored);

  const held = select.value;
  const response = await fetch(`${search.dataset.choices}&q=${encodeURIComponent(query)}`);
  /** @type {Choice[]} */
  const all = response.ok ? await response.json() : [];
  if (search.value.trim() !== query || select.value !== held) return;
  const leftOut = search.dataset.without?.split("\n") ?? [];
  const found = all.filter(([value]) => !leftOut.includes(value));
  list(picker, found, query ? named(found, query) : restored);
}

/**
 * @param {HTMLSelectElement} select
 * @returns {Choice[]}
 */
const listed = (select) => [...select.options].slice(1).map(({ value, text }) => [value, text]);

/** To call when the page was drawn again. */
export function validatePickers() {
  for (const picker of pickersIn(document)) validate(picker);
}

/** @param {Element} within */
export function clearPickers(within) {
  for (const select of within.querySelectorAll("select")) {
    select.value = "";
    chosen.delete(select);
  }
  for (const picker of pickersIn(within).filter(({ search }) => search.value)) {
    picker.search.value = "";
    narrow(picker).catch(() => showOffline(true));
  }
}

export function watchPickers() {
  document.addEventListener("input", ({ target }) => {
    const picker = pickerOf(target);
    if (picker && target === picker.search) narrow(picker).catch(() => showOffline(true));
  });
  document.addEventListener("change", ({ target }) => {
    const picker = pickerOf(target);
    if (!picker || target !== picker.select) return;
    const { search, select } = picker;
    if (search.value && select.value) chosen.set(select, select.selectedOptions[0]);
    else if (select.parentElement && !select.value) clearPickers(select.parentElement);
    validate(picker);
  });
  document.addEventListener("reset", ({ target }) => {
    if (target instanceof Element) for (const { select } of pickersIn(target)) chosen.delete(select);
  });
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key !== "Enter" || !(target instanceof Element && target.matches(".picker input, .popover select"))) return;
    // It would press the form's first button, which is not what a search asks for.
    event.preventDefault();
    target.parentElement?.querySelector("select")?.focus();
  });
  validatePickers();
}
