// What counts as one item of a list, and what it says.

export const ROW = "li, tr, .card[id]";

/**
 * The words of the row around an element, less those that change while its record does not.
 * @param {Element} element
 */
export function wordsAround(element) {
  const copy = element.closest(ROW)?.cloneNode(true);
  if (!(copy instanceof Element)) return "";
  for (const part of copy.querySelectorAll("form, time")) part.remove();
  return copy.textContent;
}
