// Gives focus somewhere to go when what held it is gone.
import { ROW, wordsAround } from "./rows.js";

/**
 * Where focus may go from an element, the best first: its row, that row's neighbours, its section, the page.
 * These are never buttons, so that a stray Enter does not act on the next record.
 * @param {Element} element
 * @returns {Element[]}
 */
export function placesAround(element) {
  const place = element.parentElement?.closest(`${ROW}, section, main`);
  const own = element.matches(ROW) ? [element, element.nextElementSibling, element.previousElementSibling] : [];
  const rows = own.flatMap((row) => (row?.matches(ROW) ? [row] : []));
  return [...(element.matches("section, main") ? [element] : []), ...rows, ...(place ? placesAround(place) : [])];
}

/**
 * Focuses the first of these that is on the page, or that has come back under its id.
 * @param {Element[]} places
 */
export function land(places) {
  const present = places.map((place) => (place.isConnected ? place : document.getElementById(place.id)));
  const place = present.find((place) => place?.checkVisibility()) ?? document.getElementById("main");
  if (!(place instanceof HTMLElement)) return;
  if (place.tabIndex < 0) place.tabIndex = -1;
  // Scrolling would move the page under a pointer.
  place.focus({ preventScroll: true });
  if (place.matches(":focus-visible:not(main)")) place.scrollIntoView({ block: "nearest" });
}

/**
 * Runs a change to the page. A button whose row now says something else gives up focus, as one that is gone does.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const held = document.activeElement;
  if (!held || held === document.body) return change();
  const [places, words] = [placesAround(held), wordsAround(held)];
  change();
  const isGone = !held.isConnected || (held instanceof HTMLButtonElement && wordsAround(held) !== words);
  if (isGone) land(places);
  else if (document.activeElement !== held) land([held, ...places]);
}
