// The notice after a change: how long it stays, the key for its Undo, and the room that it takes.
import { land } from "./focus.js";

const NOTICE_MS = 10_000;
const UNDO = "#undo-last button";
const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=radio])";
const MODIFIER = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "Meta" : "Control";

let fading = 0;
/** @type {Element[]} Where the change was made, which is where focus returns from the notice. */
let origin = [];

/** Good news leaves by itself, unless it offers an undo or is being read. */
function fade() {
  clearTimeout(fading);
  fading = window.setTimeout(() => {
    const toast = document.querySelector("#notice .toast:not(.bad, :has(form))");
    if (toast?.matches(":hover, :focus-within")) fade();
    else toast?.remove();
  }, NOTICE_MS);
}

/** Tells the style sheet how much of the window the notices take, and brings what has focus out from under them. */
function makeRoom() {
  const notices = document.querySelector(".notices")?.getBoundingClientRect();
  // A confirmation fills the window, and the page must not move behind it.
  if (!notices || document.getElementById("confirm")) return;
  document.documentElement.style.setProperty("--notices", `${notices.height}px`);
  const held = document.querySelector("main :is(input, select, textarea, a, button, summary):focus-visible");
  const isCovered = notices.height > 0 && held && held.getBoundingClientRect().bottom > notices.top;
  if (isCovered) held.scrollIntoView({ block: "nearest" });
}

function present() {
  document.querySelector(UNDO)?.setAttribute("aria-keyshortcuts", `${MODIFIER}+Z`);
  fade();
  makeRoom();
}

/**
 * @param {Node[]} content
 * @param {Element[]} [places] where the change was made; none if it was made from the notice itself
 */
export function showNotice(content, places) {
  const notice = document.getElementById("notice");
  const hadFocus = notice?.contains(document.activeElement);
  notice?.replaceChildren(...content);
  origin = places ?? origin;
  if (hadFocus) land(origin);
  present();
}

/** @param {KeyboardEvent} event */
function isUndoKey(event) {
  const { key, shiftKey, altKey, repeat, target } = event;
  // A field has an undo of its own.
  const isTyping = target instanceof Element && target.matches(TEXT_FIELD);
  return key.toLowerCase() === "z" && event.getModifierState(MODIFIER) && !(shiftKey || altKey || repeat || isTyping);
}

export function watchNotice() {
  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element && event.target.closest("#notice .toast > .close"))) return;
    event.preventDefault();
    showNotice([]);
  });
  document.addEventListener("keydown", (event) => {
    const undo = document.querySelector(UNDO);
    if (!(undo instanceof HTMLElement && isUndoKey(event))) return;
    event.preventDefault();
    undo.focus();
    undo.click();
  });
  document.addEventListener("focusin", makeRoom);
  for (const notices of document.querySelectorAll(".notices")) new ResizeObserver(makeRoom).observe(notices);
  present();
  // The form that led here was on another page.
  if (document.querySelector("#notice .toast")) land([]);
}
