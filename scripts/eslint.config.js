// For scripts/lint.
const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "no-shadow": "error", "prefer-const": "error" } },
  {
    // The page joins these into one script, and tsc checks the names that they share.
    files: ["ui/web/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  {
    // Tests also hold functions that run in the browser.
    files: ["tests/**/*.js", "scripts/*.js"],
    languageOptions: { sourceType: "commonjs", globals: { ...globals.node, ...globals.browser } },
  },
];
