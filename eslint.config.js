import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "dist/", "fuzz/target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["assets/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["assets/**"], languageOptions: { globals: globals.node } },
  // Some of a browser test's functions run in the page.
  { files: ["tests/browser/**"], languageOptions: { globals: globals.browser } },
];
