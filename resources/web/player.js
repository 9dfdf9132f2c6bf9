import { cardTable, cellsOf, fitWords } from "./card.js";
import { ask, follow } from "./connection.js";
import { find, make, redraw, say } from "./dom.js";
import { dress } from "./look.js";
import { keepLink, Marks } from "./memory.js";
import { newsOf, resultsList, showRoom } from "./room.js";
import { chooseLanguage, text } from "./texts.js";

/** @type {Room | null} */
let room = null;
/** @type {Seat[]} */
let seats = [];
/** @type {{table: HTMLElement, seat: Seat, marks: Marks}[]} */
let cards = [];
/** Why the last press did not count, until the room moves on. @type {Refusal | null} */
let refusal = null;

const bingo = find("bingo", HTMLButtonElement);

/**
 * @param {Seat} seat
 * @param {Card} card
 * @param {Room} shown
 */
function addCard(seat, card, shown) {
  const marks = new Marks(seat, card);
  // The calls of this game must not end up as marks on the card for a later one.
  const tag = seat.isPlaying ? "button" : "div";
  const table = cardTable(card, shown, [card.title, seat.holder].filter(Boolean).join(" · "), tag);
  if (!seat.isPlaying) return table;
  for (const [cell, number] of cellsOf(table)) {
    cell.addEventListener("click", () => {
      marks.toggle(number);
      show();
    });
  }
  cards.push({ table, seat, marks });
  return table;
}

/** @param {Room} shown */
function showCards(shown) {
  const facts = seats.map((seat) => [seat.token, seat.game, seat.holder, seat.cards, seat.isPlaying, seat.firstGame]);
  redraw(find("cards", HTMLElement), [facts, shown.look, shown.letters, shown.language], () => {
    cards = [];
    return seats.map((seat) => {
      const note = seat.firstGame ? text("playsFrom", seat.firstGame) : text("notInGame");
      return make("section", seat.isPlaying ? "" : "waiting", !seat.isPlaying && make("p", "note", note),
        ...seat.cards.map((card) => addCard(seat, card, shown)));
    });
  });
  fitWords(find("cards", HTMLElement));

  for (const { table, seat, marks } of cards) {
    const tapped = marks.numbers();
    const isLive = seat.game === shown.game;
    for (const [cell, number] of cellsOf(table)) {
      const isMarked = tapped.has(number) || (isLive && shown.marksItself && shown.calls.includes(number));
      cell.setAttribute("aria-pressed", String(isMarked));
      cell.classList.toggle("marked", isMarked);
      cell.classList.toggle("takenBack", isMarked && isLive && shown.takenBack.includes(number));
    }
  }
}

function shoutWords() {
  if (refusal) return text(refusal);
  if (seats.length > 0 && seats[0].points !== null) return text("points", seats[0].points);
  for (const fate of /** @type {const} */ (["waits", "accepted", "noWin"])) {
    const seat = seats.find((one) => one.shout === fate);
    if (seat) return text(fate, seat.shoutCall);
  }
  return seats.some((seat) => seat.isMuted) ? text("muted") : "";
}

function show() {
  const shown = room;
  if (!shown) return;
  dress(shown);
  showRoom(shown, newsOf(shown));
  showCards(shown);
  redraw(find("results", HTMLElement), shown.results, () => [shown.screen === "goodbye" && resultsList(shown)]);
  find("addCode", HTMLElement).hidden = shown.admission !== "code";
  bingo.hidden = !shown.takesClaims || shown.screen === "goodbye";
  bingo.disabled = !seats.some((seat) => seat.isPlaying && !seat.isMuted);
  say(find("shout", HTMLElement), [shoutWords(), shown.scores && shown.scores.result].filter(Boolean).join("\n"));
}

bingo.addEventListener("click", async () => {
  const answer = await ask(`${location.pathname}/bingo`);
  refusal = "refusal" in answer ? answer.refusal : null;
  show();
});
find("clear", HTMLElement).addEventListener("click", () => {
  if (confirm(text("reallyClear"))) cards.forEach((card) => card.marks.clear());
  show();
});

chooseLanguage("en");
setInterval(() => room && showRoom(room, newsOf(room)), 500);
follow(`${location.pathname}/events`, {
  room(news) {
    room = news;
    refusal = null;
    show();
  },
  seats(news) {
    seats = news;
    keepLink(location.pathname);
    show();
  },
  state(state) {
    find("gone", HTMLElement).hidden = state !== "gone";
  },
});
