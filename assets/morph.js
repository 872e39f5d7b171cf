// Brings a page up to date in place, so that focus, scrolling, open folds and typing all survive.

/** @param {Element} control */
function isEdited(control) {
  if (control instanceof HTMLSelectElement) {
    const stored = [...control.options].findIndex((option) => option.defaultSelected);
    return control.selectedIndex > -1 && control.selectedIndex !== Math.max(stored, 0);
  }
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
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
function hasWork(node) {
  if (!(node instanceof HTMLFormElement) || isLive(node)) return false;
  return node.hasAttribute("data-refused") || [...node.elements].some(isEdited);
}

/** @param {Node} node */
const holdsWork = (node) => node instanceof Element && [node, ...node.querySelectorAll("form")].some(hasWork);

/** @param {Node} node */
const idOf = (node) => (node instanceof Element && node.getAttribute("id")) || "";

/**
 * @param {Element} current
 * @param {Element} next
 */
function copyAttributes(current, next) {
  for (const { name } of [...current.attributes]) {
    // Only the user closes a fold, or resizes a field.
    if (!next.hasAttribute(name) && name !== "open" && name !== "style") current.removeAttribute(name);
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
    const index = unclaimed.findIndex((node) => node.nodeName === wanted.nodeName && idOf(node) === idOf(wanted));
    return { wanted, found: index < 0 ? undefined : unclaimed.splice(index, 1)[0] };
  });
  for (const node of unclaimed) if (!holdsWork(node)) node.remove();
  let cursor = current.firstChild;
  for (const { wanted, found } of pairs) {
    while (cursor && unclaimed.includes(cursor)) cursor = cursor.nextSibling;
    if (found && found === cursor) cursor = found.nextSibling;
    else current.insertBefore(found ?? wanted, cursor);
    if (found) morph(found, wanted);
  }
}

/**
 * @param {Node} current
 * @param {Node} next
 */
export function morph(current, next) {
  if (!(current instanceof Element && next instanceof Element)) {
    if (current.nodeValue !== next.nodeValue) current.nodeValue = next.nodeValue;
  } else if (!hasWork(current)) {
    copyAttributes(current, next);
    // The reply to a live form is always a little older than what its fields hold.
    const isControl = current instanceof HTMLSelectElement || current instanceof HTMLTextAreaElement;
    if (!(isControl && current.form && isLive(current.form))) morphChildren(current, next);
  }
}

/** @param {Response} response */
export async function parse(response) {
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  // A parser without scripting would bring these to life.
  for (const fallback of page.querySelectorAll("noscript")) fallback.replaceChildren();
  return page;
}
