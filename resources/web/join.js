import { ask, follow, probe } from "./connection.js";
import { find, say, showPicture } from "./dom.js";
import { dress } from "./look.js";
import { lastLink } from "./memory.js";
import { chooseLanguage, text } from "./texts.js";

const mostSeatsInLink = 6;
const askAgainAfter = 2000;

/** @type {Room["admission"] | null} */
let admission = null;
/** The page that this phone has already, if its link still works. */
let link = "";

function show() {
  const back = find("back", HTMLAnchorElement);
  back.href = link;
  back.hidden = link === "";
  find("nameForm", HTMLFormElement).hidden = admission !== "name" || link !== "";
  find("codeForm", HTMLFormElement).hidden = admission !== "code";
  find("closed", HTMLElement).hidden = admission !== "closed" || link !== "";
}

/**
 * @param {"name" | "code"} field
 * @param {string} path
 * @param {(seat: string) => string[]} seatsOfLink
 */
function sendOnSubmit(field, path, seatsOfLink) {
  let isSending = false;
  find(`${field}Form`, HTMLFormElement).addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    say(find("problem", HTMLElement), "");
    let answer = await ask(path, find(field, HTMLInputElement).value);
    while ("refusal" in answer && answer.refusal === "busy") {
      say(find("progress", HTMLElement), text("holdOn"));
      await new Promise((resolve) => setTimeout(resolve, askAgainAfter));
      answer = await ask(path, find(field, HTMLInputElement).value);
    }
    if ("seat" in answer) {
      location.replace(`/p/${seatsOfLink(answer.seat).join(".")}`);
      return;
    }
    isSending = false;
    say(find("progress", HTMLElement), "");
    say(find("problem", HTMLElement), text(answer.refusal));
  });
}

chooseLanguage("en");
// With its old link, a phone that the caller has removed is not let straight back in.
sendOnSubmit("name", `${lastLink()}/join`, (seat) => [seat]);
sendOnSubmit("code", "/code", (seat) => {
  const held = link.slice("/p/".length).split(".").filter(Boolean);
  return [...new Set([...held, seat])].slice(-mostSeatsInLink);
});

async function start() {
  if (lastLink() !== "" && (await probe(lastLink())) === "there") link = lastLink();
  follow("/events", {
    room(room) {
      dress(room);
      showPicture(find("logo", HTMLImageElement), room.logo);
      say(find("event", HTMLElement), room.event || "Bingo");
      say(find("upcoming", HTMLElement), room.screen === "game" ? room.title : room.upcoming);
      admission = room.admission;
      show();
    },
  });
}
start();
