// One intent is one action: the second half of a double click or a double Enter reaches nothing.

/** How long after a form's reply a press in the same place is still taken for part of the one that sent it. */
const ECHO_MS = 500;
/** How far a hand drifts between the halves of a double click or a double tap. */
const DRIFT_PX = 12;

let echoEnds = 0;
/** @type {MouseEvent | undefined} */
let lastClick;

/**
 * Ignores repeats of the press that sent a form. Moving the pointer or using another key shows a new intent.
 * @returns {() => void} to call once the reply is on the page
 */
export function ignoreEchoes() {
  echoEnds = Infinity;
  return () => {
    echoEnds = Math.min(echoEnds, performance.now() + ECHO_MS);
  };
}

/**
 * For a button that has just appeared: no press reaches it, however far the hand has drifted.
 * @param {Element} button
 */
export function disarmBriefly(button) {
  button.setAttribute("aria-disabled", "true");
  setTimeout(() => button.removeAttribute("aria-disabled"), ECHO_MS);
}

/** @param {MouseEvent} event */
function hasMoved({ clientX, clientY }) {
  return !lastClick || Math.hypot(clientX - lastClick.clientX, clientY - lastClick.clientY) > DRIFT_PX;
}

/** @param {MouseEvent} event */
function isEcho({ detail, target }) {
  const control = target instanceof Element && target.closest("a, button, summary");
  // The browser's count also holds across a change of page, and for a user whose double click is slow.
  const isRepeat = control && (detail > 1 || control.hasAttribute("aria-disabled"));
  return isRepeat || performance.now() < echoEnds;
}

/** @param {MouseEvent} event */
function filterPress(event) {
  // Enter and Space arrive here too, as clicks with a count of zero.
  const isPointer = event.detail > 0;
  if (isPointer && hasMoved(event)) echoEnds = 0;
  if (isEcho(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "click") {
    lastClick = isPointer ? event : undefined;
  }
}

/** @param {KeyboardEvent} event */
function filterKey(event) {
  const { key, repeat, target } = event;
  if (key !== "Enter" && key !== " ") echoEnds = 0;
  if (key !== "Enter" || !(target instanceof Element) || target instanceof HTMLTextAreaElement) return;
  // On a tick, Enter would press the form's first button.
  if (repeat || target.matches("[type=checkbox], [type=radio]")) event.preventDefault();
}

export function watchPresses() {
  window.addEventListener("mousedown", filterPress, true);
  window.addEventListener("click", filterPress, true);
  window.addEventListener("keydown", filterKey, true);
  window.addEventListener("input", () => (echoEnds = 0), true);
  window.addEventListener("mousemove", (event) => {
    if (lastClick && hasMoved(event)) echoEnds = 0;
  });
}
