// Talks to the server, and says when it does not answer.

/** How long typing must stop before it is sent. */
export const TYPING_PAUSE_MS = 120;

let queue = Promise.resolve();

/** @param {boolean} isOffline */
export function showOffline(isOffline) {
  document.getElementById("offline")?.toggleAttribute("hidden", !isOffline);
}

/**
 * Requests for a page run one at a time, so that an older page never lands on a newer one.
 * @param {() => Promise<void>} request
 */
export function enqueue(request) {
  queue = queue.then(request).then(
    () => showOffline(false),
    () => showOffline(true),
  );
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [submitter]
 */
export function encode(form, submitter) {
  return new URLSearchParams([...new FormData(form, submitter)].map(([name, value]) => [name, String(value)]));
}

/** @param {Response} response */
export async function parse(response) {
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  // A parser without scripting would bring these to life.
  for (const fallback of page.querySelectorAll("noscript")) fallback.replaceChildren();
  return page;
}

/**
 * A server that was started again has a new token, which must not cost what was typed.
 * @param {string} address
 * @param {URLSearchParams} body
 */
export async function post(address, body) {
  const response = await fetch(address, { method: "POST", body });
  if (response.status !== 403) return response;
  const page = await parse(await fetch(location.href));
  body.set("csrf", page.querySelector("[name=csrf]")?.getAttribute("value") ?? "");
  return fetch(address, { method: "POST", body });
}
