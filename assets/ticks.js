// The ticks that select rows for a form elsewhere on the page, and the box that ticks them all.
import { wordsAround } from "./rows.js";

/** @param {string} selector */
const boxes = (selector) => [...document.querySelectorAll("input")].filter((box) => box.matches(selector));

/** @param {HTMLInputElement} all */
const ruledBy = (all) => boxes("[type=checkbox]").filter((box) => box.name === all.dataset.ticks);

/** @param {HTMLInputElement} box */
const meaningOf = (box) => `${box.value} ${wordsAround(box)}`;

function summarise() {
  for (const all of boxes("[data-ticks]")) {
    const ticks = ruledBy(all).map((box) => box.checked);
    all.checked = ticks.length > 0 && !ticks.includes(false);
    all.indeterminate = !all.checked && ticks.includes(true);
  }
}

/**
 * Runs a change to the page. A tick was given to what its row said, and goes if the row says something else.
 * @param {() => void} change
 */
export function checkingTicks(change) {
  const ticked = new Map(boxes("[form]:checked").map((box) => [box, meaningOf(box)]));
  change();
  for (const [box, meaning] of ticked) if (meaningOf(box) !== meaning) box.checked = false;
  summarise();
}

export function watchTicks() {
  document.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.type !== "checkbox") return;
    if (target.dataset.ticks) for (const box of ruledBy(target)) box.checked = target.checked;
    summarise();
  });
}
