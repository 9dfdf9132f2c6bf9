import de from "./texts/de.js";
import en from "./texts/en.js";
import es from "./texts/es.js";
import fr from "./texts/fr.js";
import pt from "./texts/pt.js";

/** @typedef {keyof typeof en} TextName */

/** @type {Map<string, typeof en>} */
const languages = new Map([["de", de], ["en", en], ["es", es], ["fr", fr], ["pt", pt]]);
let texts = en;

/**
 * The page's own words are in the phone's language, or failing that in the room's.
 * @param {string} roomLanguage
 */
export function chooseLanguage(roomLanguage) {
  const wanted = [...navigator.languages, roomLanguage].map((tag) => tag.split("-")[0].toLowerCase());
  const language = wanted.find((code) => languages.has(code)) || "en";
  texts = languages.get(language) || en;
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) {
    const words = text(/** @type {TextName} */ (element.getAttribute("data-text")));
    if (element.textContent !== words) element.textContent = words;
  }
}

/**
 * @param {TextName} name
 * @param {string | number} value Takes the place of %1.
 */
export function text(name, value = "") {
  return texts[name].split("%1").join(String(value));
}
