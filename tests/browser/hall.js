// A caller, and phones in headless Chromium. Both talk only over the loopback.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { deepEqual, ok } from "node:assert/strict";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("node:test").TestContext} Test */
/**
 * @typedef {{ok: boolean, message: string, state: string, calls: number[], phones: string, link: string, code: string,
 *   claims: {card: string, call: number, wins: boolean}[]}} Line
 */

const build = fileURLToPath(new URL("../../build/release/", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "bingodesk-"));
/** @type {import("playwright-core").Browser} */
let browser;

before(async () => {
  execFileSync(join(build, "tests/write_nights"), [folder]);
  const executablePath = (process.env.PATH ?? "").split(delimiter).map((path) => join(path, "chromium")).find(existsSync);
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", "--no-proxy-server"] });
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** `bingodesk-cli host --phones`, on a copy of one of the matches of write_nights.cpp. */
export class Caller {
  url = "";

  /**
   * @param {Test} test
   * @param {string} night
   */
  static async start(test, night) {
    const caller = new Caller(join(mkdtempSync(join(folder, "night-")), "night.bingo"));
    copyFileSync(join(folder, `${night}.bingo`), caller.file);
    test.after(() => caller.kill());
    await caller.run();
    return caller;
  }

  /** @param {string} file */
  constructor(file) {
    this.file = file;
  }

  async run() {
    this.process = spawn(join(build, "bin/bingodesk-cli"), ["host", this.file, "--phones", "127.0.0.1:0"]);
    this.process.stderr.pipe(process.stderr);
    this.lines = createInterface(this.process.stdout)[Symbol.asyncIterator]();
    this.url = (await this.#next()).phones;
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  /**
   * Returns the answer to the last line. None may be refused.
   * @param {string[]} lines
   */
  async say(...lines) {
    const answers = [];
    for (const line of lines) {
      this.process?.stdin.write(`${line}\n`);
      const answer = await this.#next();
      ok(answer.ok, `${line}: ${answer.message}`);
      answers.push(answer);
    }
    return answers[answers.length - 1];
  }

  /** @returns {Promise<Line>} */
  async #next() {
    return JSON.parse((await this.lines?.next())?.value);
  }
}

/**
 * A phone of its own, with its own storage. The test fails if its page throws, breaks the security policy or asks
 * anything of another server.
 * @param {Test} test
 * @param {string} url
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function phoneAt(test, url, options = {}) {
  const context = await browser.newContext({ viewport: { width: 360, height: 740 }, locale: "en-GB", ...options });
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
  page.on("request", (request) => request.url().startsWith(new URL(url).origin) || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

/**
 * @param {Test} test
 * @param {Caller} caller
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function player(test, caller, name, options = {}) {
  const page = await phoneAt(test, caller.url, options);
  await page.locator("#name").fill(name);
  await page.keyboard.press("Enter");
  await page.locator(".card").first().waitFor();
  return page;
}

/**
 * Waits until the player can see those words.
 * @param {Page} page
 * @param {string} words
 * @param {string} part
 */
export function sees(page, words, part = "body") {
  return page.locator(part).getByText(words).and(page.locator(":visible:not(.spoken)")).first().waitFor();
}

/**
 * Of the first card on the page.
 * @param {Page} page
 */
export function topRow(page) {
  return page.locator(".card tbody tr").first().getByRole("button");
}

/** @param {Page} page */
export function marked(page) {
  return page.getByRole("button", { pressed: true }).allTextContents();
}
