import { cardTable, cellsOf, fitWords } from "./card.js";
import { follow, probe } from "./connection.js";
import { find, make, picture, redraw } from "./dom.js";
import { dress } from "./look.js";
import { lastLink } from "./memory.js";
import { newsOf, newsPanel, resultsList, showRoom } from "./room.js";
import { chooseLanguage, text } from "./texts.js";

/** @type {Room | null} */
let room = null;

/** @param {Room} shown */
function numberBoard(shown) {
  const latest = shown.calls[shown.calls.length - 1];
  const numbers = Array.from({ length: shown.highestBall }, (_, index) => {
    const number = index + 1;
    const isCalled = shown.calls.includes(number);
    const cell = make("li", "", String(number), isCalled && make("span", "spoken", ` ${text("called")}`));
    cell.classList.toggle("called", isCalled);
    cell.classList.toggle("now", number === latest);
    cell.classList.toggle("skipped", shown.skipped.includes(number));
    cell.classList.toggle("takenBack", shown.takenBack.includes(number));
    return cell;
  });
  const board = make("ol", shown.letters.length > 0 ? "numbers lettered" : "numbers", ...numbers);
  board.style.setProperty("--columns", shown.highestBall <= 25 ? "5" : "10");
  const letters = shown.letters.length > 0 && make("div", "letters", ...shown.letters.map((one) => make("b", "", one)));
  return make("div", "calls", letters, board);
}

/** @param {Room} shown */
function itemBoard(shown) {
  const items = shown.called.map((call) => make("li", "", picture(call.picture, ""), call.text)).reverse();
  const board = make("ol", "calledItems", ...items);
  board.style.setProperty("--crowd", String(Math.sqrt(Math.max(12, items.length) / 12)));
  return board;
}

/**
 * @param {Claim} claim
 * @param {Room} shown
 */
function claimedCards(claim, shown) {
  return make("div", "claimed", ...claim.cards.map((card) => {
    const table = cardTable(card, shown, card.title, "div");
    for (const [cell, number] of cellsOf(table)) {
      cell.classList.toggle("marked", card.marked.includes(number));
      cell.classList.toggle("inWay", card.way.includes(number));
    }
    return table;
  }));
}

/** @param {Room} shown */
function invitation(shown) {
  return make("div", "invitation", picture(shown.qrCode, ""), make("div", "", make("h2", "", text("scan")),
    shown.wifi && make("p", "", text("wifi", shown.wifi)), make("p", "", shown.url)));
}

/**
 * @param {Room} shown
 * @returns {import("./dom.js").Child[]}
 */
function stageOf(shown) {
  if (shown.screen === "goodbye") return [resultsList(shown)];
  if (shown.screen !== "game") return [picture(shown.logo, "", "logo"), shown.admission !== "closed" && invitation(shown)];
  if (shown.claim && shown.claim.cards.length > 0) return [claimedCards(shown.claim, shown)];
  if (shown.winners) return [newsPanel({ ...shown.winners, tone: "accepted" })];
  if (shown.calls.length === 0 && !shown.clue && shown.admission !== "closed") return [invitation(shown), resultsList(shown)];
  return [shown.hasItems ? itemBoard(shown) : numberBoard(shown), resultsList(shown)];
}

function show() {
  const shown = room;
  if (!shown) return;
  dress(shown);
  showRoom(shown, shown.winners ? null : newsOf(shown));
  redraw(find("stage", HTMLElement), shown, () => stageOf(shown));
  fitWords(find("stage", HTMLElement));
}

async function offerWayBack() {
  const back = find("back", HTMLAnchorElement);
  back.href = lastLink();
  back.hidden = lastLink() === "" || (await probe(lastLink())) !== "there";
}

chooseLanguage("en");
setInterval(show, 500);
follow("/events", {
  room(news) {
    room = news;
    show();
  },
});
offerWayBack();
