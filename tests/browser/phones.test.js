import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { Caller, marked, phoneAt, player, sees, topRow } from "./hall.js";

/** @typedef {import("./hall.js").Page} Page */

/** @param {Page} page */
async function pressBingo(page) {
  await page.getByRole("button", { name: "BINGO!" }).click();
  await sees(page, "is with the caller");
}

test("a player joins, marks, claims and wins", async (t) => {
  const caller = await Caller.start(t, "free");
  const page = await player(t, caller, "Table 4");
  await sees(page, "Card 7 · Table 4");
  const row = await topRow(page).allTextContents();
  await caller.say(`call ${row.join(" ")}`);
  await sees(page, `O ${row[4]}`, "#latest");
  await sees(page, "Any line · Tea");
  deepEqual(await marked(page), []);
  for (const cell of await topRow(page).all()) await cell.click();
  await page.reload();
  await sees(page, "Connected");
  deepEqual(await marked(page), row);

  await pressBingo(page);
  const waiting = await caller.say("status");
  deepEqual([waiting.state, waiting.claims[0].card, waiting.claims[0].call], ["calling", "7", 5]);
  await caller.say("claim 7", "accept", "announce");
  await sees(page, "You have won!");
  await sees(page, "Card 7 (Table 4) · Tea", "#latest");

  await caller.say("next");
  await sees(page, "Keep your marks");
  deepEqual(await marked(page), row);
  await caller.say("next", "answer leave");
  await sees(page, "Four corners");
  await page.getByRole("button", { pressed: true }).first().waitFor({ state: "detached" });
});

test("two phones share a win, and the board shows it", async (t) => {
  const caller = await Caller.start(t, "free");
  const pages = [await player(t, caller, "Ann"), await player(t, caller, "Bob")];
  const board = await phoneAt(t, `${caller.url}board`, { viewport: { width: 1920, height: 1080 } });
  await sees(board, caller.url);
  const rows = await Promise.all(pages.map((page) => topRow(page).allTextContents()));
  const balls = [...new Set(rows.flat())];
  await caller.say(`call ${balls.join(" ")}`);
  await board.locator(".numbers .called").nth(balls.length - 1).waitFor();
  for (const page of pages) await pressBingo(page);
  await caller.say("claim Ann", "accept", "claim Bob");
  await sees(board, "Card 8", ".claimed");
  await caller.say("accept", "announce");
  for (const page of [...pages, board]) await sees(page, "Card 7 (Ann) and Card 8 (Bob)");
});

test("the server is killed and comes back", async (t) => {
  const caller = await Caller.start(t, "free");
  const page = await player(t, caller, "Ann");
  const [first] = await topRow(page).allTextContents();
  await caller.say(`call ${first}`);
  await topRow(page).first().click();
  const { url } = caller;

  await caller.kill();
  await sees(page, "No connection");
  await page.getByRole("button", { name: "BINGO!" }).click();
  await sees(page, "That did not reach the caller");
  await caller.run();
  equal(caller.url, url);
  await caller.say("call 75");
  await sees(page, "O 75", "#latest");
  await sees(page, "Connected");
  deepEqual(await marked(page), [first]);
});

test("a locked phone catches up", async (t) => {
  const caller = await Caller.start(t, "free");
  const page = await player(t, caller, "Ann");
  /** @param {boolean} value */
  const hide = (value) => page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);
  await hide(true);
  await caller.say("call 1 2 30", "correct 30 31");
  await hide(false);
  await sees(page, "I 30 should have been N 31");
});

test("a withdrawn card says so, and comes back with an undo", async (t) => {
  const caller = await Caller.start(t, "free");
  const page = await player(t, caller, "Ann");
  await caller.say("remove Ann");
  await sees(page, "These cards have been withdrawn");
  ok(await page.locator(".card").isHidden());
  equal((await page.reload())?.status(), 404);
  await sees(page, "These cards have been withdrawn");
  const again = await page.context().newPage();
  await again.goto(caller.url);
  await again.getByLabel("Your name").fill("Ann again");
  await again.keyboard.press("Enter");
  await sees(again, "These cards have been withdrawn");
  await caller.say("undo");
  await sees(page, "Card 7 · Ann");
});

test("a name such as <b>x</b> stays text", async (t) => {
  const caller = await Caller.start(t, "free");
  const page = await player(t, caller, "<b>x</b>");
  const board = await phoneAt(t, `${caller.url}board`);
  await caller.say(`call ${(await topRow(page).allTextContents()).join(" ")}`, "claim 7", "accept", "announce");
  for (const shown of [page, board]) {
    await sees(shown, "Card 7 (<b>x</b>)");
    equal(await shown.locator("b", { hasText: "x" }).count(), 0);
  }
});

test("a phone that scans again finds its card, and a name is not given twice", async (t) => {
  const caller = await Caller.start(t, "free");
  const page = await player(t, caller, "Ann");
  const link = page.url();
  equal((await caller.say("link Ann")).link, link);
  await page.goto(caller.url);
  await page.getByRole("link", { name: "Back to my cards" }).waitFor();
  ok(await page.getByLabel("Your name").isHidden());
  await page.getByRole("link", { name: "Back to my cards" }).click();
  await page.waitForURL(link);

  const other = await phoneAt(t, caller.url);
  await other.getByLabel("Your name").fill("ann");
  await other.getByRole("button", { name: "Get my card" }).click();
  await sees(other, "Somebody has that name already");
});

test("codes open two books on one phone, which turn their pages", async (t) => {
  const caller = await Caller.start(t, "paid");
  const page = await phoneAt(t, caller.url);
  /** @param {string} code */
  const enter = async (code) => {
    await page.getByLabel("phone code").fill(code);
    await page.getByRole("button", { name: "Open my cards" }).click();
  };
  await enter("AAA-AAA-AAA");
  await sees(page, "No book or card has that code");
  await enter((await caller.say("link 1")).code.toLowerCase());
  await page.getByRole("link", { name: "Add another code" }).click();
  await page.getByRole("link", { name: "Back to my cards" }).waitFor();
  await enter((await caller.say("link 2")).code);
  await sees(page, "Book 2 B · Ann");
  equal(await page.locator(".card").count(), 4);

  const first = await page.locator(".card").first().textContent();
  await caller.say("next", "next", "answer leave");
  await sees(page, "Page 2");
  await page.locator(".card").first().filter({ hasNotText: first ?? "" }).waitFor();
  ok((await page.locator(".card").first().textContent()) !== first);
});

test("a phone marks by itself only where the house says so", async (t) => {
  const caller = await Caller.start(t, "marking");
  const page = await player(t, caller, "Ann");
  const [first] = await topRow(page).allTextContents();
  await caller.say(`call ${first}`);
  await page.getByRole("button", { name: first, pressed: true }).waitFor();
  await caller.say("take-back");
  await sees(page, "is taken back");
  deepEqual(await marked(page), []);
});

test("a pupil sees their own points, and a latecomer cannot mark yet", async (t) => {
  const caller = await Caller.start(t, "scored");
  const page = await player(t, caller, "May");
  await caller.say(`call ${(await topRow(page).allTextContents()).join(" ")}`);
  await sees(page, "Your points: 1");
  const late = await player(t, caller, "Max");
  await sees(late, "You play from: Game 2");
  equal(await topRow(late).count(), 0);
});

test("a clue is shown before its answer", async (t) => {
  const caller = await Caller.start(t, "quiz");
  const page = await player(t, caller, "Ann");
  await caller.say("call answerc");
  await sees(page, "cluec", "#latest");
  ok(!(await page.locator("header").innerText()).includes("answerc"));
  await caller.say("show-answer");
  await sees(page, "answerc", "#latest");
});

test("no word of a song is broken or cut off on a small phone", async (t) => {
  const caller = await Caller.start(t, "music");
  const page = await player(t, caller, "Ann", { viewport: { width: 320, height: 568 } });
  const broken = await page.locator(".words").evaluateAll((all) => all.filter((words) => {
    const title = document.createRange();
    title.selectNode(words.childNodes[0]);
    return title.getClientRects().length > 1 || words.clientHeight > (words.parentElement?.clientHeight ?? 0);
  }).length);
  deepEqual([await page.locator(".words small").count(), broken], [16, 0]);
});

test("the pages are in the phone's language and the night's design", async (t) => {
  const caller = await Caller.start(t, "designed");
  const labels = { de: "Ihr Name", es: "Su nombre", fr: "Votre nom", "pt-BR": "Seu nome", ja: "Your name" };
  for (const [locale, label] of Object.entries(labels)) {
    const page = await phoneAt(t, caller.url, { locale });
    await page.getByLabel(label).waitFor();
    await sees(page, "Winter <i>fair</i>");
  }
  const page = await player(t, caller, "Ann");
  deepEqual(await page.getByRole("columnheader").allTextContents(), ["S", "N", "O", "W"]);
  equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(16, 32, 64)");
  await page.locator("#artTop").evaluate((image) => /** @type {HTMLImageElement} */ (image).decode());
});

test("every page fits 320 pixels and passes axe's checks for screen readers", async (t) => {
  /** @param {Page} page */
  const faultsOf = async (page) => {
    await sees(page, "Connected");
    await page.evaluate(axe.source);
    /** @type {import("axe-core").AxeResults} */
    const { violations } = await page.evaluate("axe.run({runOnly: ['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'], preload: false})");
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    return [...violations.map((fault) => `${fault.id}: ${fault.nodes[0].html}`), ...(width > 320 ? ["too wide"] : [])];
  };
  for (const night of ["free", "tickets", "quiz", "scored", "designed"]) {
    const caller = await Caller.start(t, night);
    /** @type {import("playwright-core").BrowserContextOptions} */
    const options = { viewport: { width: 320, height: 568 }, colorScheme: night === "tickets" ? "dark" : "light" };
    const page = await player(t, caller, "W".repeat(30), options);
    await caller.say("draw", "draw", "draw", "draw");
    await topRow(page).first().click();
    deepEqual(await faultsOf(page), [], night);
    for (const path of ["", "board"]) {
      await page.goto(caller.url + path);
      deepEqual(await faultsOf(page), [], `${night} /${path}`);
    }
  }
});

test("the first page is under 100 KB", async (t) => {
  const caller = await Caller.start(t, "free");
  for (const url of [caller.url, (await caller.say("link 1")).link]) {
    const page = await phoneAt(t, url);
    await sees(page, "Connected");
    const bytes = await page.evaluate(() => performance.getEntries()
      .reduce((sum, entry) => sum + (entry instanceof PerformanceResourceTiming ? entry.transferSize : 0), 0));
    t.diagnostic(`${bytes} bytes`);
    ok(bytes > 10_000 && bytes < 100_000);
  }
});
