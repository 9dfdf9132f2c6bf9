import { fill, make, picture } from "./dom.js";
import { text } from "./texts.js";

/**
 * @param {Card} card
 * @param {Room} room
 */
function lettersOf(card, room) {
  const choices = [room.look ? room.look.letters : [], room.letters];
  return choices.find((letters) => letters.length === card.columns) || [];
}

/** @param {Look | null} look */
function freeCell(look) {
  const own = look && (picture(look.freePicture, "") || (look.freeText && make("span", "freeText", look.freeText)));
  const sign = make("span", "", own || "★");
  sign.setAttribute("aria-hidden", "true");
  return make("div", "cell free", sign, make("span", "spoken", text("free")));
}

/**
 * @param {CardCell} cell
 * @param {"button" | "div"} tag
 */
function numberedCell(cell, tag) {
  const element = make(tag, "cell");
  element.dataset.number = String(cell.number);
  if (cell.text === undefined) {
    element.append(make("span", "number", String(cell.number)));
    return element;
  }
  const words = make("span", cell.hidesText ? "spoken" : "words", cell.text, !!cell.artist && make("small", "", ` ${cell.artist}`));
  words.dir = "auto";
  element.classList.add("item");
  fill(element, [picture(cell.picture || "", ""), words]);
  return element;
}

/**
 * A table, so that a screen reader can go along its rows and columns. A cell with a number has it as `data-number`.
 * @param {Card} card
 * @param {Room} room
 * @param {string} caption
 * @param {"button" | "div"} tag Of such a cell.
 */
export function cardTable(card, room, caption, tag) {
  const table = make("table", "card", make("caption", "", caption));
  table.style.setProperty("--columns", String(card.columns));
  table.createCaption().lang = room.language;
  table.classList.toggle("ticket", card.cells.includes(null));
  table.classList.toggle("coloured", card.columns === 4 && !room.hasItems);

  const letters = lettersOf(card, room).map((letter) => Object.assign(make("th", "", letter), { scope: "col" }));
  if (letters.length > 0) table.createTHead().append(make("tr", "", ...letters));
  const body = table.createTBody();
  for (let first = 0; first < card.cells.length; first += card.columns) {
    const cells = card.cells.slice(first, first + card.columns).map((cell) => {
      if (!cell) return make("div", "cell blank", make("span", "spoken", text("blank")));
      return cell.number === 0 ? freeCell(room.look) : numberedCell(cell, tag);
    });
    body.append(make("tr", "", ...cells.map((cell) => make("td", "", cell))));
  }
  return table;
}

/**
 * @param {Element} table
 * @returns {[HTMLElement, number][]}
 */
export function cellsOf(table) {
  const cells = /** @type {NodeListOf<HTMLElement>} */ (table.querySelectorAll("[data-number]"));
  return [...cells].map((cell) => [cell, Number(cell.dataset.number)]);
}

/**
 * Makes each cell's type smaller until its words fit whole. Only the phone knows how wide its fonts are.
 * @param {Element} part Of the page, with cards that have just been put there.
 */
export function fitWords(part) {
  const smallest = 0.45;
  for (const words of /** @type {NodeListOf<HTMLElement>} */ (part.querySelectorAll(".words:not(.fitted)"))) {
    const room = words.parentElement || words;
    const tallest = room.clientHeight * (room.querySelector("img") ? 0.36 : 0.94);
    for (let scale = 1; scale > smallest && (words.scrollWidth > words.clientWidth || words.offsetHeight > tallest); ) {
      scale -= 0.05;
      words.style.setProperty("--scale", String(scale));
    }
    words.classList.toggle("tooLong", words.scrollWidth > words.clientWidth);
    words.classList.toggle("fitted", room.clientHeight > 0);
  }
}
