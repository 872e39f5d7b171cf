// Narrows a picker's list as its search is typed.

/**
 * @param {HTMLInputElement} search
 * @returns {Promise<void>}
 */
export async function narrow(search) {
  const select = search.parentElement?.querySelector("select");
  const query = search.value;
  const response = await fetch(`${search.dataset.choices}&q=${encodeURIComponent(query)}`);
  if (!select || !response.ok) return;
  /** @type {[string, string][]} */
  const found = await response.json();
  if (search.value !== query) return;

  // The best match is chosen, where it shows. With none, or no search, the choice stays as it was.
  const [blank, chosen] = [select.options[0], select.selectedOptions[0]];
  const value = query && found.length > 0 ? found[0][0] : select.value;
  const kept = value && !found.some(([listed]) => listed === value) ? [chosen] : [];
  select.replaceChildren(blank, ...kept, ...found.map(([listed, label]) => new Option(label, listed)));
  select.value = value;
  select.dispatchEvent(new Event("input", { bubbles: true }));
}
