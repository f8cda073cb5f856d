// Run from the root of the repository, which is where these patterns start.

import js from "@eslint/js";
import globals from "globals";

// Each of these would read a user's text as markup.
const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe", "srcdoc"];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-lines": ["error", 350],
    },
  },
  {
    files: ["src/page/*.js", "web/**/*.js"],
    languageOptions: { globals: { ...globals.browser, ...globals.worker } },
    rules: { "no-restricted-properties": ["error", ...markupSinks.map((property) => ({ property }))] },
  },
  { files: ["tests/browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
