// Chromium, and the page as a visitor uses it.
const { execFileSync } = require("node:child_process");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const ROOT = path.resolve(__dirname, "../..");
const BUILD = path.join(ROOT, "build");
const DATA = path.join(ROOT, "tests/data");
const PAGE_FILE = path.join(BUILD, "web/cookiescope.html");
const PAGE_URL = pathToFileURL(PAGE_FILE).href;
const NOW = 1748962800000;
const PHONE = {
  viewport: { width: 390, height: 664 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

function launch() {
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--disable-background-networking",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

function screenText(page) {
  return page.locator("#screen").innerText();
}

async function waitForText(page, text, isWanted = true) {
  try {
    await page.waitForFunction(
      ([part, wanted]) => document.getElementById("screen").innerText.includes(part) === wanted,
      [text, isWanted],
    );
  } catch {
    throw new Error(
      `"${text}" ${isWanted ? "never came" : "never went"}:\n${await screenText(page)}`,
    );
  }
}

// The middle of the last place where the text stands, in pixels.
async function placeOf(page, text) {
  await waitForText(page, text);
  return page.evaluate((part) => {
    const row = [...document.getElementById("screen").children].findLast((line) =>
      line.textContent.includes(part),
    );
    const room = row.querySelector("svg").getBoundingClientRect();
    const middle = row.textContent.indexOf(part) + part.length / 2;
    return [room.left + (room.width * middle) / row.textContent.length, room.top + room.height / 2];
  }, text);
}

// A program of tests/web/wasm.cmake in a blank page. Returns a function that runs its `main`.
async function loadProgram(browser, name) {
  const page = await browser.newPage({ timezoneId: "UTC" });
  await page.addScriptTag({ path: path.join(BUILD, `web/${name}.js`) });
  await page.evaluate(async () => {
    const said = { out: "", errors: "" };
    const program = await window.startProgram({
      print: (line) => (said.out += `${line}\n`),
      // To Emscripten this is a terminal, so it also gets a running figure of progress.
      printErr: (line) => (said.errors += `${line.split("\r").pop()}\n`),
    });
    window.run = (words) => {
      said.out = said.errors = "";
      program.callMain(words);
      return said;
    };
  });
  return {
    run: (words) => page.evaluate((given) => window.run(given), words),
    close: () => page.close(),
  };
}

module.exports = {
  BUILD,
  DATA,
  NOW,
  PAGE_FILE,
  PAGE_URL,
  PHONE,
  launch,
  loadProgram,
  placeOf,
  screenText,
  waitForText,
};
