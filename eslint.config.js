import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["dist", "pkg", "target", "tests/support/consumer"]),
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  // These also hold functions that run inside the page.
  {
    files: ["tests/browser/**", "examples/three.js", "scripts/gallery/studio.js", "scripts/thumbnails.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["examples/react/*.jsx"],
    languageOptions: { globals: globals.browser, parserOptions: { ecmaFeatures: { jsx: true } } },
    // ESLint alone does not see that a tag uses its component.
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^[A-Z]" }] },
  },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
);
