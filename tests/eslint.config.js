import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "tests/results"] },
  js.configs.recommended,
  { files: ["web/**", "tests/**"], languageOptions: { globals: globals.browser } },
  { files: ["scripts/**", "tests/**"], languageOptions: { globals: globals.node } },
];
