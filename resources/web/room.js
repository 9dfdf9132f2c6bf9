// The parts of the room that both a player's page and the board show.
import { callersClock } from "./connection.js";
import { find, make, picture, redraw, say } from "./dom.js";
import { text } from "./texts.js";

const secondsForWay = 1.5;

/** @param {Pattern} pattern */
function patternPicture(pattern) {
  const way = pattern.ways[Math.floor(Date.now() / 1000 / secondsForWay) % pattern.ways.length];
  const cells = Array.from({ length: pattern.rows * pattern.columns }, (_, cell) =>
    make("i", way.includes(cell) ? "lit" : ""));
  const grid = make("div", "pattern", ...cells);
  grid.style.setProperty("--columns", String(pattern.columns));
  grid.setAttribute("role", "img");
  grid.setAttribute("aria-label", text("pattern"));
  return grid;
}

/** @param {Room} room */
function showHeading(room) {
  const isGame = room.screen === "game";
  const title = isGame ? room.title : room.event || "Bingo";
  const prizes = room.prizes.map((prize) => (prize.isWon ? text("won", prize.text) : prize.text));
  const stakes = isGame ? [room.stakes, ...prizes, room.bonus].filter(Boolean).join(" · ") : "";
  const pattern = isGame ? room.pattern : null;
  const heading = find("heading", HTMLElement);
  redraw(heading, [title, stakes, pattern], () => [
    Object.assign(make("div", "", make("h1", "", title), make("p", "", stakes)), { lang: room.language }),
    pattern && patternPicture(pattern),
  ]);

  // Only the cells change from one way to the next, which a screen reader does not notice.
  const shown = heading.querySelector(".pattern");
  if (shown && pattern && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
    const cells = patternPicture(pattern).children;
    [...shown.children].forEach((cell, index) => (cell.className = cells[index].className));
  }
}

/** @param {Room} room */
function countdown(room) {
  const left = Math.ceil(room.intervalEnd - callersClock());
  return left > 0 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : text("takeSeats");
}

/**
 * What the room is being told besides the calls.
 * @param {Room} room
 * @returns {(RoomText & {tone: string}) | null}
 */
export function newsOf(room) {
  if (room.screen === "welcome") return { heading: text("welcome"), text: room.upcoming, tone: "" };
  if (room.screen === "interval") return { heading: `${text("interval")} · ${countdown(room)}`, text: room.upcoming, tone: "" };
  if (room.screen === "goodbye") return { heading: text("goodbye"), text: "", tone: "" };
  if (room.claim) return { heading: room.claim.verdict, text: room.claim.claimant, tone: room.claim.decision };
  if (room.winners) return { ...room.winners, tone: "accepted" };
  if (room.notice) return { ...room.notice, tone: "pending" };
  return room.scores && room.scores.isDecided ? { heading: room.scores.result, text: "", tone: "accepted" } : null;
}

/** @param {RoomText & {tone: string}} news */
export function newsPanel(news) {
  return make("div", `news ${news.tone}`, make("h2", "", news.heading), news.text && make("p", "", news.text));
}

/**
 * The latest first. A hidden answer has its clue in its place.
 * @param {Room} room
 * @returns {Called[]}
 */
function latestCalls(room) {
  return [...room.called, ...(room.clue ? [{ text: room.clue, clue: "", picture: "" }] : [])].reverse().slice(0, 4);
}

/**
 * @param {Room} room
 * @param {(RoomText & {tone: string}) | null} news It stands in place of the earlier calls, so the card never moves.
 */
function showLatest(room, news) {
  const calls = room.screen === "game" ? latestCalls(room) : [];
  const latest = find("latest", HTMLElement);
  latest.classList.toggle("items", room.hasItems);
  redraw(latest, [calls, news], () => {
    const [now, ...earlier] = calls;
    const ball = now && make("div", "ball", picture(now.picture, ""),
      make("span", "", now.clue && make("small", "", now.clue), now.text));
    // The style sheets make a short word large, and a long clue small enough.
    if (ball) ball.style.setProperty("--signs", String(Math.sqrt(Math.max(12, now.text.length + now.clue.length / 2))));
    if (news) return [ball, newsPanel(news)];
    if (!now) return [room.screen === "game" && make("p", "quiet", text("firstCall"))];
    return [ball, make("ol", "earlier", ...earlier.map((call) => make("li", "", call.text)))];
  });
}

/** @param {Room} room */
function announce(room) {
  const news = room.screen === "interval" ? { heading: text("interval"), text: room.upcoming } : newsOf(room);
  const [now] = latestCalls(room);
  const parts = news ? [news.heading, news.text] : [now ? now.text : `${room.title}. ${room.stakes}`];
  say(find("spoken", HTMLElement), parts.filter(Boolean).join(". "));
}

/** @param {Room} room */
export function resultsList(room) {
  const entries = room.results.map((result) => make("li", "", make("small", "", result.heading), result.text));
  const players = (room.scores && room.screen === "game" ? room.scores.players : []).map((player) =>
    make("li", "standing", make("span", "", `${player.position}. ${player.name}`), String(player.points)));
  return entries.length + players.length > 0 && make("ul", "results", ...entries, ...players);
}

/**
 * It is cheap enough to call twice a second, which turns the pattern and the countdown.
 * @param {Room} room
 * @param {(RoomText & {tone: string}) | null} news
 */
export function showRoom(room, news) {
  document.body.dataset.screen = room.screen;
  showHeading(room);
  showLatest(room, news);
  announce(room);
}
