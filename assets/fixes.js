// Applies a finding's fix to the playground's draft.

/** @param {HTMLElement} button */
function apply(button) {
  const { fix = "", replaces = "", start = "" } = button.dataset;
  const draft = button.closest("form")?.querySelector(".overlay textarea");
  const [from, to] = [Number(start), Number(start) + replaces.length];
  // The draft may have changed since it was checked.
  if (!(draft instanceof HTMLTextAreaElement) || draft.value.slice(from, to) !== replaces) return;
  for (const other of document.querySelectorAll("[data-fix]")) other.setAttribute("disabled", "");
  draft.focus();
  draft.setRangeText(fix, from, to, "end");
  draft.dispatchEvent(new Event("input", { bubbles: true }));
}

export function watchFixes() {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("[data-fix]");
    if (button instanceof HTMLElement) apply(button);
  });
}
