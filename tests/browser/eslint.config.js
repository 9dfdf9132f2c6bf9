import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-unused-vars": ["error", { caughtErrorsIgnorePattern: "^_" }] } },
  {
    // A television's browser is years older than a phone's. Nothing may turn a name into markup.
    files: ["resources/web/**"],
    languageOptions: { ecmaVersion: 2018, globals: globals.browser },
    rules: { "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }))] },
  },
  { files: ["tests/browser/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
