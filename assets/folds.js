// Closes menus and folded forms.
import { clearPickers } from "./picker.js";

const MENUS = "details.profiles[open], details.popover[open]";

/** @param {Element} fold */
function close(fold) {
  fold.removeAttribute("open");
  // The rest of a popover's form can still be sent, and must not carry a choice that is out of sight.
  if (fold.matches(".popover")) clearPickers(fold);
}

/** @param {() => void} onClosed called when a fold that may have kept its row on the page is closed */
export function watchFolds(onClosed) {
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    for (const menu of document.querySelectorAll(MENUS)) if (!menu.contains(target)) close(menu);
  });
  document.addEventListener("keydown", ({ target, key, isComposing }) => {
    const fold = target instanceof Element && target.closest("details[open]");
    if (key !== "Escape" || isComposing || !fold) return;
    close(fold);
    fold.querySelector("summary")?.focus();
  });
  /** @param {Event} event */
  const afterToggle = ({ target }) => {
    if (!(target instanceof Element && target.matches(".fold:not([open])"))) return;
    close(target);
    onClosed();
  };
  document.addEventListener("toggle", afterToggle, true);
}
