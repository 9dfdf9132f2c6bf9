import { find, say } from "./dom.js";
import { text } from "./texts.js";

/** @typedef {"connecting" | "connected" | "lost" | "gone"} State */

const retryAfter = 1500;
const answerWithin = 8000;
/** The server sends a beat every five seconds. */
const silentAfter = 12000;

let clockLead = 0;

/** The caller's time in seconds, which a laptop with no internet may have wrong. */
export function callersClock() {
  return (Date.now() + clockLead) / 1000;
}

/**
 * @param {string} path
 * @param {RequestInit} options
 */
function fetchSoon(path, options) {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), answerWithin);
  return fetch(path, { ...options, signal: limit.signal });
}

/**
 * @param {string} path
 * @returns {Promise<"there" | "gone" | "lost">}
 */
export async function probe(path) {
  try {
    const response = await fetchSoon(path, { method: "HEAD" });
    clockLead = Date.parse(response.headers.get("Date") || "") - Date.now() || 0;
    return response.status === 404 ? "gone" : "there";
  } catch (_failure) {
    return "lost";
  }
}

/**
 * @param {string} path
 * @param {string} body
 * @returns {Promise<Answer>}
 */
export async function ask(path, body = "") {
  try {
    return await (await fetchSoon(path, { method: "POST", body })).json();
  } catch (_failure) {
    return { refusal: "notSent" };
  }
}

/**
 * Keeps the page in step with the room for as long as it is on the screen. Each event has the whole state, so there is
 * nothing to catch up on but the latest.
 * @param {string} path Of the events.
 * @param {{room: (room: Room) => void, seats?: (seats: Seat[]) => void, state?: (state: State) => void}} on
 */
export function follow(path, on) {
  /** @type {EventSource | null} */
  let source = null;
  let timer = 0;
  let attempt = 0;

  /** @param {State} state */
  function show(state) {
    document.body.dataset.connection = state;
    say(find("connection", HTMLElement), state === "gone" ? "" : text(state));
    if (on.state) on.state(state);
  }

  function hangUp() {
    attempt += 1;
    clearTimeout(timer);
    if (source) source.close();
  }

  /** @param {"lost" | "gone"} state */
  function retry(state) {
    hangUp();
    show(state);
    timer = setTimeout(connect, retryAfter);
  }

  function heard() {
    clearTimeout(timer);
    timer = setTimeout(retry, silentAfter, "lost");
  }

  async function connect() {
    hangUp();
    const thisAttempt = attempt;
    // An event source does not say why it failed.
    const found = await probe(location.pathname);
    if (thisAttempt !== attempt) return;
    if (found !== "there") {
      retry(found);
      return;
    }
    source = new EventSource(path);
    // The server also ends a stream when its link is withdrawn, so one that has worked is asked about at once.
    source.addEventListener("error", () => (document.body.dataset.connection === "connected" ? reconnect() : retry("lost")));
    source.addEventListener("beat", heard);
    source.addEventListener("seats", (event) => on.seats && on.seats(JSON.parse(event.data)));
    source.addEventListener("message", (event) => {
      heard();
      on.room(JSON.parse(event.data));
      show("connected");
    });
    heard();
  }

  // A locked phone drops its connections without a word, and a browser allows its tabs only six between them.
  function reconnect() {
    show("connecting");
    if (document.hidden) hangUp();
    else connect();
  }
  document.addEventListener("visibilitychange", reconnect);
  window.addEventListener("pageshow", (event) => event.persisted && reconnect());
  window.addEventListener("online", reconnect);
  window.addEventListener("offline", () => retry("lost"));
  reconnect();
}
