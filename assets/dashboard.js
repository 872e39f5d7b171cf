// Every page works without this. It adds live updates, and sends forms without losing the reader's place.
import { acceptConfirmation, askToConfirm, watchConfirmation } from "./confirm.js";
import { watchFixes } from "./fixes.js";
import { keepingFocus, placesAround } from "./focus.js";
import { watchFolds } from "./folds.js";
import { isLive, morph } from "./morph.js";
import { showNotice, watchNotice } from "./notice.js";
import { validatePickers, watchPickers } from "./picker.js";
import { ignoreEchoes, watchPresses } from "./presses.js";
import { refreshPreviews, watchPreviews } from "./preview.js";
import { encode, enqueue, parse, post, showOffline, TYPING_PAUSE_MS } from "./requests.js";
import { checkingTicks, watchTicks } from "./ticks.js";

let isRefreshQueued = false;
let typing = 0;
/** @type {EventSource | undefined} */
let events;

const liveForm = () => [...document.forms].find(isLive);

function ownProfile() {
  const home = new URL(document.querySelector(".brand")?.getAttribute("href") ?? "/", location.href);
  return home.searchParams.get("profile") ?? "";
}

function alignMarks() {
  for (const field of document.querySelectorAll(".overlay textarea")) {
    field.nextElementSibling?.scrollTo(0, field.scrollTop);
  }
}

/** @param {Document} page */
function show(page) {
  const update = () => {
    for (const part of ["#app", ".skip", "#offline p"]) {
      const [current, next] = [document.querySelector(part), page.querySelector(part)];
      if (current && next) morph(current, next);
    }
  };
  keepingFocus(() => checkingTicks(update));
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  validatePickers();
  refreshPreviews();
  alignMarks();
}

/** @param {string} address */
async function load(address) {
  const form = liveForm();
  const response = await (form ? post(address, encode(form)) : fetch(address));
  if (response.status === 403) throw new Error("the server no longer knows this browser");
  show(await parse(response));
}

function refresh() {
  if (isRefreshQueued) return;
  isRefreshQueued = true;
  enqueue(() => {
    isRefreshQueued = false;
    return load(location.href);
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {Document} page
 * @param {boolean} wasApplied
 */
function showReply(form, page, wasApplied) {
  const question = page.getElementById("confirm");
  if (question) return askToConfirm(question, form);
  const places = form.closest("#notice") ? undefined : placesAround(form);
  if (!page.getElementById("app")) {
    // No page came back, only a reason. The form stays as it is.
    const reason = Object.assign(document.createElement("p"), { className: "toast bad" });
    reason.textContent = (page.querySelector(".lead") ?? page.body).textContent;
    return showNotice([reason], places);
  }
  if (wasApplied) {
    const folds = [form.closest("details"), ...form.querySelectorAll("details")];
    const holder = folds.find((fold) => fold?.contains(document.activeElement));
    holder?.querySelector("summary")?.focus();
    for (const fold of folds) fold?.removeAttribute("open");
  }
  // The reply holds what was typed, if that is still wanted.
  form.reset();
  form.removeAttribute("data-refused");
  show(page);
  /** @type {HTMLElement | null} */ (form.querySelector("[aria-invalid]"))?.focus();
  showNotice([...(page.getElementById("notice")?.childNodes ?? [])], places);
}

/**
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} body
 */
function send(form, body) {
  if (form.hasAttribute("aria-busy")) return;
  const replied = ignoreEchoes();
  form.setAttribute("aria-busy", "true");
  enqueue(async () => {
    let isLeaving = false;
    try {
      const response = await post(form.action, body);
      isLeaving = new URL(response.url).pathname !== location.pathname;
      if (isLeaving) location.assign(response.url);
      else showReply(form, await parse(response), response.ok);
    } finally {
      // Until the next page comes, this one is still there to be pressed.
      if (!isLeaving) form.removeAttribute("aria-busy");
      replied();
    }
  });
}

function listen() {
  events?.close();
  // A browser allows a server few connections, so a tab out of sight gives its own back.
  if (document.hidden) return;
  events = new EventSource(`/events?${new URLSearchParams({ profile: ownProfile() })}`);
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
  address.searchParams.set("profile", ownProfile());
  history.replaceState(null, "", address);
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method !== "post") return;
  event.preventDefault();
  if (isLive(form)) return refresh();
  // Read now: by its turn in the queue, an update may have given the form a version that the user never saw.
  const body = encode(form, event.submitter);
  send(form.closest("#confirm") ? acceptConfirmation(form) : form, body);
});

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof Element && liveForm()?.contains(target))) return;
  clearTimeout(typing);
  typing = window.setTimeout(refresh, TYPING_PAUSE_MS);
});

// What a live form holds is stored nowhere, so its page changes language in place.
document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a.switch");
  if (!(link instanceof HTMLAnchorElement && liveForm())) return;
  event.preventDefault();
  const address = link.href;
  enqueue(() => load(address));
});

document.addEventListener("scroll", alignMarks, true);
document.addEventListener("visibilitychange", listen);
window.addEventListener("pagehide", () => events?.close());
window.addEventListener("pageshow", ({ persisted }) => {
  // The Back button can bring a page back as it was left, with the form that led away still busy.
  if (persisted && document.querySelector("form[aria-busy]")) location.reload();
  else listen();
});
watchPresses();
watchFixes();
watchFolds(refresh);
watchPickers();
watchTicks();
watchPreviews();
watchNotice();
watchConfirmation();
tidyAddress();
