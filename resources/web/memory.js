// What the phone keeps across a reload. A browser may forbid that, and the page then remembers only while it is open.

/** @type {Map<string, string>} */
const meanwhile = new Map();

/** @param {string} key */
function recall(key) {
  try {
    return meanwhile.get(key) || localStorage.getItem(key) || "";
  } catch (_forbidden) {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
function keep(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch (_forbidden) {
    meanwhile.set(key, value);
  }
}

/** The path of the player's page that was open last; empty if there is none. */
export function lastLink() {
  return recall("link");
}

/** @param {string} path */
export function keepLink(path) {
  keep("link", path);
}

/** The numbers that the player has tapped on one card in one game. */
export class Marks {
  /**
   * @param {Seat} seat
   * @param {Card} card
   */
  constructor(seat, card) {
    this.key = `marks ${seat.token} ${seat.game} ${card.title}`;
  }

  numbers() {
    return new Set(recall(this.key).split(" ").filter(Boolean).map(Number));
  }

  /** @param {number} number */
  toggle(number) {
    const numbers = this.numbers();
    if (!numbers.delete(number)) numbers.add(number);
    keep(this.key, [...numbers].join(" "));
  }

  clear() {
    keep(this.key, "");
  }
}
