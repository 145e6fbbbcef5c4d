// The recorded cases, answered by WebAssembly in Chromium and by the native program.
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { BUILD, DATA, NOW, launch, loadProgram } = require("./support");

let browser;
let commands;

before(async () => {
  browser = await launch();
  commands = await loadProgram(browser, "commands");
});
after(() => browser.close());

function runNatively(words) {
  const options = { cwd: DATA, encoding: "utf8", env: { TZ: "UTC" }, maxBuffer: Infinity };
  const run = spawnSync(path.join(BUILD, "cookiescope"), words, options);
  return { out: run.stdout, errors: run.stderr };
}

for (const name of fs.readdirSync(path.join(DATA, "cases"))) {
  test(`${name} gives the same bytes`, async () => {
    const lines = fs
      .readFileSync(path.join(DATA, "cases", name), "utf8")
      .trim()
      .split("\n");
    for (const line of lines) {
      const { args } = JSON.parse(line);
      const words = [...args, "--json", ...(args.includes("--now") ? [] : ["--now", String(NOW)])];
      const native = runNatively(words);
      assert.notEqual(native.out + native.errors, "");
      assert.deepEqual(await commands.run(words), native, words.join(" "));
    }
  });
}

// These sort, simulate and search more than any recorded case does.
test("so do the planners, and dates past the end of 32 bits", async () => {
  const IN_2041 = "2250000000000";
  const lines = [
    `today --now ${NOW}`,
    `today --now ${IN_2041} --save saves/2.058-late.txt`,
    `lump streak --now ${IN_2041} --save saves/2.058-late.txt`,
    `lump plan --now ${NOW} --want all --limit 200`,
    `garden route --now ${NOW} --from-scratch --runs 20`,
    `garden visit --now ${NOW}`,
    `golden best --now ${NOW}`,
    `fate route --now ${NOW} --skill expert`,
    `production --now ${NOW}`,
  ];
  for (const words of lines.map((line) => [...line.split(" "), "--ascii"])) {
    const native = runNatively(words);
    assert.notEqual(native.out, "", native.errors);
    assert.deepEqual(await commands.run(words), native, words.join(" "));
  }
});
