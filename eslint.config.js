import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

/** TypeScript has no decorators on functions, so AssemblyScript's are blanked, keeping every column. */
const withoutDecorators = {
  meta: { name: "without-decorators" },
  preprocess: (text) => [text.replace(/@(inline|unmanaged)\b/g, (word) => " ".repeat(word.length))],
  postprocess: (messages) => messages.flat(),
};

/** The folders of src/. Each imports only from the layers before its own. */
const LAYERS = [
  ["notation"],
  ["data"],
  ["wasm"],
  ["game"],
  ["engine"],
  ["pdn", "review", "play", "player", "tables"],
  ["study", "board"],
  ["viewer"],
  ["hub", "dxp", "json", "annotate"],
  ["match"],
  ["cli"],
  ["entries"],
];
const OUTSIDE_SRC = ["scripts", "bench", "demo", "test"];

const forbidImports = (files, folders) => ({
  files: [files],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${folders.join("|")})/${files === "src/*.ts" ? "|^\\./\\w+/" : ""}`,
            message: "Folders import one way: see the layers in eslint.config.js.",
          },
        ],
      },
    ],
  },
});

const oneWayImports = [
  forbidImports("src/*.ts", OUTSIDE_SRC),
  ...LAYERS.flatMap((layer, at) =>
    layer.map((folder) =>
      forbidImports(`src/${folder}/**`, [
        ...LAYERS.slice(at)
          .flat()
          .filter((other) => other !== folder),
        ...OUTSIDE_SRC,
      ]),
    ),
  ),
  forbidImports("assembly/**", ["src", ...OUTSIDE_SRC]),
  forbidImports("scripts/**", ["bench", "test"]),
];

export default defineConfig(
  { ignores: ["build", "dist", "**/generated", ".training", "test/browser/.project"] },
  js.configs.recommended,
  ts.configs.strict,
  oneWayImports,
  {
    files: ["{src,scripts,bench,demo}/**/*.ts"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      // A signal's reason, or what a callback threw, is passed on as it is.
      "@typescript-eslint/prefer-promise-reject-errors": ["error", { allowThrowingUnknown: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    files: ["assembly/**/*.ts"],
    processor: withoutDecorators,
    rules: {
      // Literals here have 64 bits, flags are shifts, and an empty class is a type parameter's value.
      "no-loss-of-precision": "off",
      "@typescript-eslint/prefer-literal-enum-member": "off",
      "@typescript-eslint/no-extraneous-class": "off",
    },
  },
);
