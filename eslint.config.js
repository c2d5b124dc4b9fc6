import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

/** TypeScript has no decorators on functions, so AssemblyScript's are blanked, keeping every column. */
const withoutDecorators = {
  meta: { name: "without-decorators" },
  preprocess: (text) => [text.replace(/@(inline|unmanaged)\b/g, (word) => " ".repeat(word.length))],
  postprocess: (messages) => messages.flat(),
};

export default defineConfig(
  { ignores: ["build", "dist", ".training", "test/browser/.project"] },
  js.configs.recommended,
  ts.configs.strict,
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
