import { showPicture } from "./dom.js";
import { chooseLanguage } from "./texts.js";

let worn = "";

/**
 * Gives the page the night's title, language and design. With no design, the style sheets have their own.
 * @param {Room} room
 */
export function dress(room) {
  const { look, event, language } = room;
  const facts = JSON.stringify([look, event, language]);
  if (facts === worn) return;
  worn = facts;
  chooseLanguage(language);
  document.title = event || "Bingo";

  const top = document.getElementById("artTop");
  const bottom = document.getElementById("artBottom");
  if (top instanceof HTMLImageElement) showPicture(top, look ? look.top : "");
  if (bottom instanceof HTMLImageElement) showPicture(bottom, look ? look.bottom : "");

  const style = document.documentElement.style;
  style.cssText = "";
  if (!look) return;
  for (const [name, colour] of Object.entries(look.colours)) style.setProperty(`--${name}`, colour);
  style.setProperty("--corner", `${look.corner}%`);
  style.setProperty("--fonts", [...look.fonts.map((family) => JSON.stringify(family)), "system-ui"].join(","));
  if (look.background) style.setProperty("--background", `url(${look.background})`);
}
