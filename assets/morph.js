// Brings a page up to date in place, so that focus, scrolling, open folds and typing all survive.

/** Set in the browser: an open fold, a resized field, a row that was given focus, a form on its way, a held page. */
const LOCAL_ATTRIBUTES = ["open", "style", "tabindex", "aria-busy", "inert"];

/** @param {HTMLInputElement} input */
const isTick = (input) => input.type === "checkbox" || input.type === "radio";

/** @param {Element} control */
function isEdited(control) {
  if (control instanceof HTMLSelectElement) {
    const stored = [...control.options].findIndex((option) => option.defaultSelected);
    return control.selectedIndex > -1 && control.selectedIndex !== Math.max(stored, 0);
  }
  if (control instanceof HTMLInputElement && isTick(control)) {
    return control.checked !== control.defaultChecked;
  }
  const isText = control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement;
  return isText && control.value !== control.defaultValue;
}

/**
 * A form that only asks to see something, and is sent as it is typed in.
 * @param {HTMLFormElement} form
 */
export const isLive = (form) => form.querySelector("input[type=hidden][name=look]") !== null;

/**
 * A form with unsaved work is left whole. That keeps its version too, so the server can tell if it is stale.
 * @param {Node} node
 */
export function hasWork(node) {
  if (!(node instanceof HTMLFormElement) || isLive(node)) return false;
  return node.hasAttribute("data-refused") || [...node.elements].some(isEdited);
}

/**
 * What the server no longer lists stays only for the sake of words that are being typed in it. A tick, a choice or a
 * closed fold does not keep it, nor does anything once the user has sent one of its forms.
 * @param {Node} node
 */
function holdsTyping(node) {
  if (!(node instanceof Element) || node.querySelector("form[aria-busy]")) return false;
  return [...node.querySelectorAll("textarea, input[type=text]")].some((field) => {
    const form = field.closest("form");
    if (!form || isLive(form) || field.closest("details:not([open])")) return false;
    return isEdited(field) || form.hasAttribute("data-refused");
  });
}

/**
 * What tells a node from its siblings. A row without an id goes by that of its form, which names its record.
 * @param {Node} node
 */
function keyOf(node) {
  if (!(node instanceof Element)) return "";
  const form = node.matches("li") ? node.querySelector(":scope > form:last-of-type") : null;
  return node.getAttribute("id") ?? form?.getAttribute("id") ?? "";
}

/**
 * @param {Element} current
 * @param {Element} next
 */
function copyAttributes(current, next) {
  for (const { name } of [...current.attributes]) {
    if (!next.hasAttribute(name) && !LOCAL_ATTRIBUTES.includes(name)) current.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (current.getAttribute(name) !== value) current.setAttribute(name, value);
  }
}

/**
 * @param {Node} current
 * @param {Node} next
 */
function morphChildren(current, next) {
  const unclaimed = [...current.childNodes];
  const pairs = [...next.childNodes].map((wanted) => {
    const key = keyOf(wanted);
    const index = unclaimed.findIndex((node) => node.nodeName === wanted.nodeName && keyOf(node) === key);
    return { wanted, found: index < 0 ? undefined : unclaimed.splice(index, 1)[0] };
  });
  for (const node of unclaimed) if (!holdsTyping(node)) node.remove();
  let cursor = current.firstChild;
  for (const { wanted, found } of pairs) {
    while (cursor && unclaimed.includes(cursor)) cursor = cursor.nextSibling;
    if (found && found === cursor) cursor = found.nextSibling;
    else current.insertBefore(found ?? wanted, cursor);
    if (found) morph(found, wanted);
  }
}

/**
 * A choice goes by its value: matched by position, it would pass to whichever record took its place.
 * @param {HTMLSelectElement} current
 * @param {HTMLSelectElement} next
 * @param {HTMLOptionElement | undefined} choice
 */
function morphOptions(current, next, choice) {
  if (current.innerHTML !== next.innerHTML) current.replaceChildren(...next.childNodes);
  if (!choice) return;
  if (![...current.options].some(({ value }) => value === choice.value)) current.append(choice);
  if (current.value !== choice.value) current.value = choice.value;
}

/**
 * @param {Element} current
 * @param {Element} next
 */
function morphElement(current, next) {
  // The reply to a live form is always a little older than what its fields hold.
  const form = current.closest("form");
  const isAhead = form !== null && current.matches("select, textarea, input") && isLive(form);
  copyAttributes(current, next);
  if (current instanceof HTMLSelectElement && next instanceof HTMLSelectElement) {
    return morphOptions(current, next, (isAhead ? current : next).selectedOptions[0]);
  }
  if (isAhead) return;
  morphChildren(current, next);
  // A field that was once touched no longer follows its default, even if it was put back as it was.
  if (!form || !isEdited(current)) return;
  if (current instanceof HTMLInputElement && isTick(current)) current.checked = current.defaultChecked;
  else if (current instanceof HTMLInputElement || current instanceof HTMLTextAreaElement) {
    current.value = current.defaultValue;
  }
}

/**
 * @param {Node} current
 * @param {Node} next
 */
export function morph(current, next) {
  if (current instanceof Element && next instanceof Element) {
    if (!hasWork(current)) morphElement(current, next);
  } else if (current.nodeValue !== next.nodeValue) {
    current.nodeValue = next.nodeValue;
  }
}
