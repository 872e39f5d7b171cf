// The server's question before a risky change. The page waits behind it, as it was left.
import { land, placesAround } from "./focus.js";
import { showNotice } from "./notice.js";
import { disarmBriefly } from "./presses.js";

/** @type {Element[]} What had focus when the question came, then the places around its form. */
let origin = [];

/** @param {boolean} isAsking */
function holdPage(isAsking) {
  for (const part of document.querySelectorAll("#app, .skip")) part.toggleAttribute("inert", isAsking);
}

/**
 * @param {HTMLElement} question
 * @param {HTMLFormElement} asker
 */
export function askToConfirm(question, asker) {
  const held = document.activeElement;
  origin = [...(held && held !== document.body ? [held] : []), ...placesAround(asker)];
  question.setAttribute("aria-modal", "true");
  showNotice([question]);
  holdPage(true);
  // It may have opened with Confirm under the finger that asked.
  question.querySelectorAll("button").forEach(disarmBriefly);
  question.querySelector("a")?.focus();
}

function dismiss() {
  document.getElementById("confirm")?.remove();
  holdPage(false);
  land(origin);
}

/**
 * Closes the question, whose form repeats the fields of the one that it was asked for.
 * @param {HTMLFormElement} answer
 * @returns {HTMLFormElement} the form that the reply is for
 */
export function acceptConfirmation(answer) {
  dismiss();
  return document.forms.namedItem(String(new FormData(answer).get("form"))) ?? answer;
}

export function watchConfirmation() {
  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element && event.target.closest("#confirm .close"))) return;
    event.preventDefault();
    dismiss();
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && document.getElementById("confirm")) dismiss();
  });
}
