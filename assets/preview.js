// Shows what a form would do while it is typed in, by posting its fields to the address in `data-preview`.
import { hasWork } from "./morph.js";
import { encode, parse, post, TYPING_PAUSE_MS } from "./requests.js";

/** @type {WeakMap<HTMLFormElement, number>} */
const timers = new WeakMap();

/** @param {HTMLFormElement} form */
async function preview(form) {
  const [address, target] = [form.dataset.preview, form.querySelector("[data-preview-target]")];
  if (!address || !target) return;
  const sent = String(encode(form));
  const response = await post(address, encode(form)).catch(() => undefined);
  // Nothing is better than the preview of earlier words.
  const fragment = response?.ok ? (await parse(response)).body : document.createElement("div");
  if (String(encode(form)) !== sent) return;
  // A screen reader would read the same words again.
  if (target.innerHTML !== fragment.innerHTML) target.replaceChildren(...fragment.childNodes);
}

/** @param {HTMLFormElement} form */
function schedule(form) {
  clearTimeout(timers.get(form));
  timers.set(form, window.setTimeout(preview, TYPING_PAUSE_MS, form));
}

/** To call when the page was drawn again, which leaves out the forms that are being typed in. */
export function refreshPreviews() {
  for (const form of document.forms) if (form.dataset.preview && hasWork(form)) schedule(form);
}

export function watchPreviews() {
  document.addEventListener("input", ({ target }) => {
    const form = target instanceof Element && target.closest("form");
    if (form && form.dataset.preview) schedule(form);
  });
}
