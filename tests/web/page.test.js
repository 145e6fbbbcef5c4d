// The built page in Chromium, used as a visitor would use it.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { after, before, test } = require("node:test");
const {
  BUILD,
  DATA,
  NOW,
  PAGE_FILE,
  PAGE_URL,
  PHONE,
  launch,
  placeOf,
  screenText,
  waitForText,
} = require("./support");

const SAVE_FILE = path.join(DATA, "saves/2.058-late.txt");
const SAVE = fs.readFileSync(SAVE_FILE, "utf8");
// It would run for hours.
const ENDLESS_JOB =
  "#garden/seeds?game-runs=off&visit-minutes=5&seeds=bakers-wheat&plot=empty&runs=2000";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

// Every visit also checks that the page raises no error and asks for nothing but itself.
function visitor(name, options, use) {
  test(name, async () => {
    const { link = "", url = PAGE_URL, prepare = () => {}, ...settings } = options;
    const context = await browser.newContext({ timezoneId: "UTC", ...settings });
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => faults.push(message.text()));
    context.on("request", (request) => {
      if (!/cookiescope\.html$|^blob:/.test(request.url().split("#")[0])) {
        faults.push(request.url());
      }
    });
    await context.addInitScript(
      `{ const began = performance.now(); Date.now = () => ${NOW} + Math.floor(performance.now() - began); }`,
    );
    await context.addInitScript(prepare);
    const page = await context.newPage();
    try {
      await page.goto(url + link);
      await waitForText(page, "1 Garden");
      await use(page, context);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

// Through the real clipboard, in a field that is there only for the moment.
async function pasteInto(page, text) {
  await page.evaluate((pasted) => {
    const field = document.body.appendChild(document.createElement("textarea"));
    field.value = pasted;
    field.select();
    document.execCommand("copy");
    field.remove();
  }, text);
  await page.keyboard.press("Control+v");
}

async function clipboardOf(page) {
  await page.context().grantPermissions(["clipboard-read"]);
  return page.evaluate(() => navigator.clipboard.readText());
}

const tap = async (page, text) => page.touchscreen.tap(...(await placeOf(page, text)));

test("the page is one file of at most 3 MB", () => {
  assert.ok(fs.statSync(PAGE_FILE).size <= 3e6);
});

visitor("a pasted save is toggled, and both are there after a reload", {}, async (page) => {
  await pasteInto(page, SAVE);
  await waitForText(page, "Opened Test's bakery, version 2.058. It stays in this browser.");
  await page.keyboard.type("1R");
  await waitForText(page, "r 2.052");
  await page.reload();
  await waitForText(page, "Test's bakery (changed)");
  assert.match(await screenText(page), /\[1 Garden\][^]*r 2\.052/);
});

visitor("a save is picked, in UTF-16 too", {}, async (page) => {
  // Playwright only begins to catch pickers now, and a key sent at once can outrun it.
  // The wait for text in between is answered after it has begun.
  const opening = page.waitForEvent("filechooser");
  await page.keyboard.press("o");
  await waitForText(page, "never leaves this page, which sends");
  await page.keyboard.press("Enter");
  const chooser = await opening;
  await chooser.setFiles(path.join(DATA, "saves/form-utf16.txt"));
  await waitForText(page, "It stays in this browser.");
});

visitor("a dropped file opens, or says why not", {}, async (page) => {
  async function drop(name, text, copies = 1) {
    const dataTransfer = await page.evaluateHandle(
      ([fileName, content, count]) => {
        const carried = new DataTransfer();
        carried.items.add(new File([content.repeat(count)], fileName));
        return carried;
      },
      [name, text, copies],
    );
    await page.dispatchEvent("#screen", "drop", { dataTransfer });
  }
  await drop("film.mp4", "0123456789", 3e6);
  await waitForText(page, "Could not open film.mp4");
  assert.match(await screenText(page), /8 MB/);
  await drop("save.txt", SAVE);
  await waitForText(page, "Opened Test's bakery");
});

visitor(
  "keys are answered during a job, which stops when its page is left",
  { link: ENDLESS_JOB },
  async (page) => {
    await waitForText(page, "go to a page", false); // the progress bar has taken its place
    await page.keyboard.press("d");
    await waitForText(page, "Chances as");
    await waitForText(page, "Working");
    await page.keyboard.press("5");
    await waitForText(page, "Step 1 of 5");
    // A job asks for each of its turns through a message.
    await page.evaluate(() => {
      const post = MessagePort.prototype.postMessage;
      window.lastTurn = performance.now();
      MessagePort.prototype.postMessage = function (message) {
        window.lastTurn = performance.now();
        post.call(this, message);
      };
    });
    await page.waitForFunction(() => performance.now() - window.lastTurn > 1000);
  },
);

visitor(
  "a job that has taken many turns gives the native answer",
  { link: "#garden/seeds?seeds=bakers-wheat&plot=empty" },
  async (page) => {
    await page.keyboard.press("x");
    await waitForText(page, "cookiescope.csv");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.keyboard.press("Enter"),
    ]);
    assert.equal(download.suggestedFilename(), "cookiescope.csv");
    const words = [
      "garden",
      "route",
      "--seeds",
      "bakers-wheat",
      "--plot",
      "empty",
      "--csv",
      "--now",
      String(NOW),
    ];
    const native = execFileSync(path.join(BUILD, "cookiescope"), words, {
      encoding: "utf8",
      env: { TZ: "UTC" },
    });
    const exported = fs.readFileSync(await download.path(), "utf8");
    assert.match(exported, /Juicy queenbeet/);
    assert.equal(exported, native.slice(0, exported.length));
  },
);

visitor("every address opens its page", {}, async (page) => {
  const addresses = execFileSync(path.join(BUILD, "cookiescope"), ["--generate", "pages"], {
    encoding: "utf8",
  });
  for (const address of addresses.trim().split("\n").reverse()) {
    await page.evaluate((hash) => (location.hash = hash), address);
    const name = address.split("/")[1];
    await waitForText(page, `[${name[0].toUpperCase()}${name.slice(1)}]`);
  }
  await page.evaluate(() => (location.hash = "garden/route"));
  await page.waitForURL(/#garden\/seeds$/);
});

visitor("Y copies a link that shows another visitor the view and the toggles", {}, async (page) => {
  await pasteInto(page, SAVE);
  await waitForText(page, "Test's bakery");
  await page.keyboard.type("2RY");
  const link = await clipboardOf(page);
  assert.equal(link, `${PAGE_URL}#cookies/chain?rules=2.052`);
  const other = await browser.newPage();
  await other.goto(link);
  await waitForText(other, "Demo bakery (changed)");
  assert.match(await screenText(other), /r 2\.052[^]*\[Chain\]/);
  await other.close();
});

visitor(
  "a refused clipboard is admitted",
  { prepare: () => (document.execCommand = () => false) },
  async (page) => {
    await page.keyboard.press("Y");
    await waitForText(page, "The browser refused the clipboard.");
  },
);

visitor("a full store loses nothing on screen", {}, async (page) => {
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), "x".repeat(size));
      } catch {
        size = Math.floor(size / 2);
      }
    }
  });
  await pasteInto(page, SAVE);
  await waitForText(page, "the browser's storage is full");
  assert.match(await screenText(page), /Test's bakery/);
});

const refuseStorage = () =>
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("denied", "SecurityError");
    },
  });

visitor("so does a refused one", { prepare: refuseStorage }, async (page) => {
  await page.keyboard.press("s");
  await waitForText(page, "the browser refuses to store anything");
  assert.match(await screenText(page), /s Dirt/);
});

visitor("names and links stay text, in their own cells", {}, async (page) => {
  const name = "<img src=x>&amp;餅שלום";
  await pasteInto(
    page,
    JSON.stringify({
      format: "cookiescope-scenario",
      version: 1,
      save: { bakery: name },
      settings: {},
    }),
  );
  await waitForText(page, name);
  await page.evaluate(() => (location.hash = "garden/plot?soil=%3Cb%3Ebold"));
  await waitForText(page, "'<b>bold'");
  assert.equal(await page.locator("#screen img, #screen b").count(), 0);
  const ends = await page.$$eval("#screen > div > :last-child", (spans) =>
    spans.map((span) => span.getBoundingClientRect().right),
  );
  assert.ok(Math.max(...ends) - Math.min(...ends) < 2, String(ends));
});

visitor(
  "it fills the window, and follows light and dark",
  { colorScheme: "dark" },
  async (page) => {
    for (const viewport of [
      { width: 1500, height: 900 },
      { width: 700, height: 420 },
    ]) {
      await page.setViewportSize(viewport);
      await page.waitForFunction(({ width, height }) => {
        const last = document.querySelector("#screen > :last-child > svg").getBoundingClientRect();
        return (
          width - last.right >= 0 &&
          width - last.right < 10 &&
          height - last.bottom >= 0 &&
          height - last.bottom < 20
        );
      }, viewport);
    }
    assert.ok((await screenText(page)).split("\n")[0].length >= 80);
    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(await paper(), "rgb(24, 25, 30)");
    await page.emulateMedia({ colorScheme: "light" });
    assert.equal(await paper(), "rgb(244, 244, 240)");
  },
);

visitor("the mouse clicks and scrolls, and a drag selects text", {}, async (page) => {
  const [x, y] = await placeOf(page, "s Wood chips");
  await page.mouse.move(x - 30, y);
  await page.mouse.down();
  await page.mouse.move(x + 30, y);
  await page.mouse.up();
  assert.match(await page.evaluate(() => String(getSelection())), /ood c/);
  assert.match(await screenText(page), /s Wood chips/);
  await page.mouse.click(x, y);
  await waitForText(page, "s Dirt");
  await page.mouse.click(...(await placeOf(page, "? help")));
  await waitForText(page, "What does this toggle do?");
  await page.mouse.wheel(0, 120);
  await waitForText(page, "What does this toggle do?", false);
});

visitor("on a phone, Overview and a story are played by touch", PHONE, async (page) => {
  await tap(page, "s Wood chips");
  await waitForText(page, "Juicy queenbeet 15% → 5.4%");
  await tap(page, "> learn");
  await tap(page, "→");
  await waitForText(page, "wheat 60%");
  await page.getByRole("button", { name: "Space" }).tap();
  await tap(page, "30%");
  await waitForText(page, "✓ Right: 30%.");
  await tap(page, ": go to a page");
  await page.locator("#typing").tap();
  await page.keyboard.insertText("overv");
  await page.getByRole("button", { name: "Enter" }).tap();
  await waitForText(page, "[Overview]");
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    PHONE.viewport.width,
  );
});

visitor("a finger that just misses a toggle hits it", PHONE, async (page) => {
  const [x, y] = await placeOf(page, "  p Aw");
  const letter = PHONE.viewport.width / 60;
  await page.touchscreen.tap(x - 1.5 * letter, y);
  await waitForText(page, "p Displeased");
});

visitor("a slider is dragged, even off its row", { link: "#lab/tries" }, async (page) => {
  const [x, y] = await placeOf(page, "─●─");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 40, y + 60);
  await page.waitForURL(/#lab\/tries\?\w+=[\d.]+$/);
  await page.mouse.up();
  const slid = page.url();
  await page.mouse.move(x - 40, y);
  assert.equal(await page.evaluate(() => location.href), slid);
  assert.equal(await page.evaluate(() => String(getSelection())), "");
});

visitor("Back returns to the page before, and keeps the toggles", { link: "#garden" }, async (page) => {
  await page.keyboard.type("2s3");
  await waitForText(page, "[3 Fate]");
  await page.goBack();
  await waitForText(page, "[2 Cookies]");
  await page.goBack();
  await waitForText(page, "[1 Garden]");
  await waitForText(page, "s Dirt");
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

test("it works from a plain static host", async () => {
  const asked = [];
  const server = http.createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("Content-Type", "text/html");
    response.end(fs.readFileSync(PAGE_FILE));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const page = await browser.newPage();
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/class/odds.html#lab/chain?step=2`);
    await waitForText(page, "Step 2 of 6");
  } finally {
    await page.close();
    server.close();
  }
  assert.deepEqual(asked, ["/class/odds.html"]);
});

test("a story's own page has letters of 11 px or more on a phone, with no sideways scrolling", async () => {
  const page = await browser.newPage(PHONE);
  await page.setContent(
    execFileSync(path.join(BUILD, "cookiescope"), ["story", "pool", "--html"], {
      encoding: "utf8",
      maxBuffer: Infinity,
    }),
  );
  const pictures = page.locator("svg:visible");
  assert.equal(await pictures.count(), 1);
  const letterPx = await pictures.evaluate(
    (svg) => parseFloat(svg.getAttribute("font-size")) * svg.getScreenCTM().a,
  );
  assert.ok(letterPx >= 11, String(letterPx));
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    PHONE.viewport.width,
  );
  await page.close();
});
