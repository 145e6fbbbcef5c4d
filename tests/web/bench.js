// The web page's speed: node bench.js SWEEP_MS. scripts/bench runs it.
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const {
  BUILD,
  PAGE_FILE,
  PAGE_URL,
  launch,
  loadProgram,
  screenText,
  waitForText,
} = require("./support");

const RUNS = 5;
const KEY_GAP_MS = 130;
const MOST_MS = 20000;
const SETTLE_MS = 700; // a new page keeps both cores busy for a moment

const SEARCHES = [
  ["garden route", "seeds=bakers-wheat plot=empty"],
  ["garden visit", "seeds=all"],
  ["garden layout", "seeds=all target=shriekbulb"],
  ["garden simulate", "ticks=1000 runs=2000"],
  ["golden overlap", "effects=elder-frenzy,click-frenzy,building-special within=3"],
  ["golden best", "seeds=all season=fools"],
  ["golden best", "seeds=all season=fools goal=income"],
  ["fate combos", "count=1000000"],
  ["fate route", "towers=900 bank=1e90 rows=20 skill=expert"],
  ["fate ahead", "towers=900 bank=1e90 count=20000"],
  ["lump plan", "wait=100"],
  ["lump streak", ""],
  ["today", ""],
];

// Pages that start a long job.
const BUSY_LINKS = [
  "garden/seeds?seeds=bakers-wheat&plot=empty",
  "garden/seeds?game-runs=off&visit-minutes=5&seeds=bakers-wheat&plot=empty",
  "garden/layouts?seeds=all&target=everdaisy",
  "garden/visit?seeds=all",
  "cookies/best?seeds=all&season=fools",
  "fate/combo?towers=900&bank=1e90&rows=30&skill=expert",
  "lumps/streak",
  "today/agenda",
];

const median = (values) => [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];
const pause = (ms) => new Promise((done) => setTimeout(done, ms));

function report(work, figure, unit, target, remark = "") {
  const verdict = figure <= target ? "met" : "MISSED";
  const digits = figure < 10 ? 2 : 0;
  console.log(
    `${work.slice(0, 52).padEnd(52)} ${figure.toFixed(digits).padStart(10)} ${unit.padEnd(14)} <= ${String(target).padEnd(7)} ${verdict}  ${remark}`,
  );
}

// From the start of the navigation until the frame has been painted, in a browser that is new to it.
async function timeFirstFrame() {
  const browser = await launch();
  const page = await browser.newPage();
  await page.addInitScript(() => {
    window.painted = new Promise((done) => {
      const look = () =>
        document.querySelector("#screen div")
          ? setTimeout(() => done(performance.now()))
          : requestAnimationFrame(look);
      requestAnimationFrame(look);
    });
  });
  await page.goto(PAGE_URL);
  const ms = await page.evaluate(() => window.painted);
  await browser.close();
  return ms;
}

// The native job is held to one core. WebAssembly's first run also pays for compiling it.
async function timeSearch(browser, [command, values]) {
  const words = [command, String(MOST_MS), ...values.split(" ").filter(Boolean)];
  const program = await loadProgram(browser, "timed_job");
  await pause(SETTLE_MS);
  const runWasm = async () => (await program.run(words)).out.split(" ").map(Number);
  const [first, turn] = await runWasm();
  const native = [];
  const wasm = [];
  for (let run = 0; run < RUNS; run++) {
    wasm.push((await runWasm())[0]);
    native.push(
      parseFloat(
        execFileSync("taskset", ["-c", "0", path.join(BUILD, "tests/timed_job"), ...words]),
      ),
    );
  }
  await program.close();
  if (!(Math.max(first, ...wasm, ...native) < MOST_MS)) {
    throw new Error(`${command} did not finish`);
  }
  return { native: median(native), wasm: median(wasm), first, turn };
}

// From each key's own timestamp until its frame has been painted. `r` and `d` take turns: one
// cancels the job and starts another, and the other lets it run.
async function timeKeys(browser, link) {
  const page = await browser.newPage();
  await page.goto(PAGE_URL);
  await waitForText(page, "Demo bakery");
  await pause(SETTLE_MS);
  await page.evaluate((hash) => {
    window.waits = [];
    addEventListener("keydown", (event) =>
      requestAnimationFrame(() =>
        setTimeout(() => window.waits.push(performance.now() - event.timeStamp)),
      ),
    );
    location.hash = hash;
  }, link);
  await pause(KEY_GAP_MS);
  if ((await screenText(page)).includes("Could not follow")) {
    throw new Error(await screenText(page));
  }
  for (const key of "rdddrdddrdddrddd") {
    await page.keyboard.press(key);
    await pause(KEY_GAP_MS);
  }
  const waits = await page.evaluate(() => window.waits);
  await page.close();
  return waits;
}

async function main(sweepMs) {
  const sweeps = (ms) => `${(ms / sweepMs).toFixed(1)} sweeps`;
  report("The page", fs.statSync(PAGE_FILE).size / 1e6, "MB", 3);
  const firsts = [];
  for (let run = 0; run < RUNS; run++) {
    firsts.push(await timeFirstFrame());
  }
  report("The first frame", median(firsts), "ms", 1000, sweeps(median(firsts)));
  const browser = await launch();
  for (const search of SEARCHES) {
    const { native, wasm, first, turn } = await timeSearch(browser, search);
    const firstRun = `first run ${(first / native).toFixed(1)} x, its longest turn ${turn.toFixed(0)} ms`;
    report(search.join(" "), wasm / native, "x native", 2, `${sweeps(wasm)}; ${firstRun}`);
  }
  for (const link of BUSY_LINKS) {
    const waits = await timeKeys(browser, link);
    report(
      `Slowest key: ${link}`,
      Math.max(...waits),
      "ms",
      100,
      `median ${median(waits).toFixed(0)} ms`,
    );
  }
  await browser.close();
}

main(Number(process.argv[2]));
