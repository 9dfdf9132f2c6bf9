/** @typedef {Node | string | null | false} Child Strings become text, never markup. */

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${id}.`);
  return found;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, children) {
  parent.textContent = "";
  for (const child of children) {
    if (child) parent.append(child);
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Child[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  fill(element, children);
  return element;
}

/**
 * @param {string} path
 * @param {string} description Empty where text beside it says the same.
 * @param {string} className
 */
export function picture(path, description, className = "") {
  return path !== "" && Object.assign(make("img", className), { src: path, alt: description });
}

/**
 * @param {HTMLImageElement} image
 * @param {string} path
 */
export function showPicture(image, path) {
  image.hidden = path === "";
  if (path !== "" && image.getAttribute("src") !== path) image.src = path;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Builds a part again only when its facts have changed, so that it keeps the focus and is not read out twice.
 * @param {Element} parent
 * @param {unknown} facts
 * @param {() => Child[]} build
 */
export function redraw(parent, facts, build) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(parent) === key) return;
  drawnFrom.set(parent, key);
  fill(parent, build());
}

/**
 * @param {Element} element
 * @param {string} text
 */
export function say(element, text) {
  redraw(element, text, () => [text]);
}
