// Every page works without this. It adds live updates, and sends forms without losing the reader's place.
import { isLive, morph, parse } from "./morph.js";
import { narrow } from "./picker.js";

const TYPING_PAUSE_MS = 120;
const NOTICE_MS = 10_000;
const MENUS = "details.profiles[open], details.popover[open]";

/** Requests run one at a time, so that an older page never lands on a newer one. */
let queue = Promise.resolve();
let isRefreshQueued = false;
let typing = 0;
let fading = 0;
/** @type {EventSource | undefined} */
let events;

/** @param {boolean} isOffline */
function showOffline(isOffline) {
  document.getElementById("offline")?.toggleAttribute("hidden", !isOffline);
}

/** @param {() => Promise<void>} request */
function enqueue(request) {
  queue = queue.then(request).then(
    () => showOffline(false),
    () => showOffline(true),
  );
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [submitter]
 */
function encode(form, submitter) {
  return new URLSearchParams([...new FormData(form, submitter)].map(([name, value]) => [name, String(value)]));
}

/**
 * A server that was started again has a new token, which must not cost what was typed.
 * @param {string} address
 * @param {URLSearchParams} body
 */
async function post(address, body) {
  const response = await fetch(address, { method: "POST", body });
  if (response.status !== 403) return response;
  const page = await parse(await fetch(location.href));
  body.set("csrf", page.querySelector("[name=csrf]")?.getAttribute("value") ?? "");
  return fetch(address, { method: "POST", body });
}

/**
 * @param {Document} page
 * @param {string} id
 */
function update(page, id) {
  const [current, next] = [document.getElementById(id), page.getElementById(id)];
  if (current && next) morph(current, next);
}

/** @param {Document} page */
function show(page) {
  update(page, "app");
  document.title = page.title;
  alignMarks();
}

function alignMarks() {
  for (const field of document.querySelectorAll(".overlay textarea")) {
    field.nextElementSibling?.scrollTo(0, field.scrollTop);
  }
}

/** Good news leaves by itself, unless it is being read. Activity still offers the undo. */
function fadeNotice() {
  clearTimeout(fading);
  fading = window.setTimeout(() => {
    const toast = document.querySelector("#notice .toast:not(.bad)");
    if (toast?.matches(":hover, :focus-within")) fadeNotice();
    else toast?.remove();
  }, NOTICE_MS);
}

function refresh() {
  if (isRefreshQueued) return;
  isRefreshQueued = true;
  enqueue(async () => {
    isRefreshQueued = false;
    const form = [...document.forms].find(isLive);
    const response = await (form ? post(location.href, encode(form)) : fetch(location.href));
    if (response.status === 403) throw new Error("the server no longer knows this browser");
    show(await parse(response));
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} body
 */
async function send(form, body) {
  const response = await post(form.action, body);
  if (new URL(response.url).pathname !== location.pathname) return location.assign(response.url);
  const page = await parse(response);
  if (!page.getElementById("app")) {
    // No page came back, only a reason. The form stays as it is.
    const reason = Object.assign(document.createElement("p"), { className: "toast bad" });
    reason.textContent = (page.querySelector(".lead") ?? page.body).textContent;
    return document.getElementById("notice")?.replaceChildren(reason);
  }
  const fold = form.closest("details");
  if (response.ok) {
    for (const open of [fold, ...form.querySelectorAll("details")]) open?.removeAttribute("open");
    fold?.querySelector("summary")?.focus();
  }
  // The reply holds what was typed, if that is still wanted.
  form.reset();
  form.removeAttribute("data-refused");
  show(page);
  update(page, "notice");
  fadeNotice();
  form.reset();
  /** @type {HTMLElement | null} */ (form.querySelector("[aria-invalid]"))?.focus();
}

function listen() {
  events?.close();
  // A browser allows a server few connections, so a tab out of sight gives its own back.
  if (document.hidden) return;
  events = new EventSource("/events");
  events.onmessage = refresh;
  // Leaving the page breaks the stream too, which is no news.
  const isLost = () => events?.readyState !== EventSource.OPEN && !document.hidden;
  events.onerror = () => setTimeout(() => showOffline(isLost()), 1000);
}

/** A notice is for one view: reloading the page must not repeat it. */
function tidyAddress() {
  const address = new URL(location.href);
  for (const name of ["done", "undo", "lang"]) address.searchParams.delete(name);
  // Another tab may switch profile, and this one must stay on its own.
  const own = new URL(document.querySelector(".brand")?.getAttribute("href") ?? "/", address).searchParams;
  address.searchParams.set("profile", own.get("profile") ?? "");
  history.replaceState(null, "", address);
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method !== "post") return;
  event.preventDefault();
  if (isLive(form)) return refresh();
  if (form.hasAttribute("aria-busy")) return;
  // Read now: by its turn in the queue, an update may have given the form a version that the user never saw.
  const body = encode(form, event.submitter);
  form.setAttribute("aria-busy", "true");
  enqueue(() => send(form, body).finally(() => form.removeAttribute("aria-busy")));
});

document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.dataset.choices) {
    narrow(target).catch(() => showOffline(true));
  } else if (target instanceof HTMLInputElement && target.dataset.ticks) {
    for (const box of document.getElementsByName(target.dataset.ticks)) {
      if (box instanceof HTMLInputElement) box.checked = target.checked;
    }
  } else if (target instanceof Element && [...document.forms].some((form) => isLive(form) && form.contains(target))) {
    clearTimeout(typing);
    typing = window.setTimeout(refresh, TYPING_PAUSE_MS);
  }
});

document.addEventListener("click", (event) => {
  const { target } = event;
  if (!(target instanceof Element)) return;
  for (const menu of document.querySelectorAll(MENUS)) if (!menu.contains(target)) menu.removeAttribute("open");
  if (target.closest(".toast .close")) {
    event.preventDefault();
    target.closest(".toast")?.remove();
  }
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (!(target instanceof HTMLElement)) return;
  const fold = target.closest("details[open]");
  if (key === "Escape" && fold) {
    fold.removeAttribute("open");
    fold.querySelector("summary")?.focus();
  } else if (key === "Enter" && target.matches(".picker input, .popover select")) {
    // It would press the form's first button, which is not what a search asks for.
    event.preventDefault();
    target.parentElement?.querySelector("select")?.focus();
  }
});

document.addEventListener("scroll", alignMarks, true);
document.addEventListener("visibilitychange", listen);
window.addEventListener("pagehide", () => events?.close());
window.addEventListener("pageshow", listen);
tidyAddress();
fadeNotice();
