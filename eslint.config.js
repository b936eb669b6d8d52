import js from "@eslint/js";
import html from "@html-eslint/eslint-plugin";
import tscompat from "@koddsson/eslint-plugin-tscompat";
import browserslist from "browserslist";
import compat from "eslint-plugin-compat";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["**/dist", "build*"] },
  { files: ["**/*.js", "**/*.ts"], extends: [js.configs.recommended] },
  {
    files: ["**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  // What runs in the page may use only what the browsers of .browserslistrc have.
  {
    files: ["web/**/*.ts", "npm/src/*.ts", "npm/wasm/{imports,setup}.js", "src/**/*.js"],
    extends: [compat.configs["flat/recommended"], typescript.configs.base],
    languageOptions: {
      parserOptions: {
        projectService: {
          allowDefaultProject: ["npm/wasm/*.js", "src/*.js", "src/*/*.js"],
          defaultProject: "tsconfig.base.json",
        },
      },
    },
    plugins: { tscompat },
    // Safari's canvas draws in the font. It is listed only for not giving the weight back.
    settings: { polyfills: ["CanvasRenderingContext2D.font"] },
    rules: {
      "tscompat/tscompat": ["error", { browserslist: browserslist() }],
      // The page's policy has to allow it.
      "no-eval": "error",
      // The plugins know neither of these.
      "no-restricted-syntax": [
        "error",
        {
          selector: "MemberExpression[property.name=/^(role$|aria[A-Z])/]",
          message: "Firefox lacks this before version 119. Use setAria or setAttribute.",
        },
        {
          selector: "MemberExpression[property.name=showModal]",
          message: "Older browsers throw if the dialog is open. Use showDialog.",
        },
      ],
    },
  },
  {
    files: ["web/index.html"],
    plugins: { html },
    language: "html/html",
    // This rule reads no browserslist. `dialog` dates from 2022, and `inert` and `popover` are later.
    rules: { "html/use-baseline": ["error", { available: 2022 }] },
  },
);
