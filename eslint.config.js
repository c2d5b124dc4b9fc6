import { existsSync, readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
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
  ["game", "text"],
  ["engine"],
  ["pdn", "tables", "measure"],
  ["review"],
  ["study", "play"],
  ["board"],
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

const importsByFile = new Map();

/** The TypeScript file that a relative import names. The host writes `.js`, and the core no ending. */
const fileNamed = (specifier, importer) =>
  resolve(dirname(importer), `${specifier.replace(/\.js$/, "")}.ts`);

function importsOf(file) {
  if (!importsByFile.has(file)) {
    const text = existsSync(file) ? readFileSync(file, "utf8") : "";
    const found = text.matchAll(/^(?:import|export)\b(?:[^;"]*\bfrom)? "(\.[^"]+)"/gm);
    importsByFile.set(
      file,
      Array.from(found, ([, specifier]) => fileNamed(specifier, file)),
    );
  }
  return importsByFile.get(file);
}

/** The shortest chain of imports from one file to another, if there is one. */
function chainOf(first, last) {
  const chains = new Map([[first, [first]]]);
  for (const [file, chain] of chains) {
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return chains.get(last);
}

/** Imports of types count too, which the `no-cycle` rule of eslint-plugin-import leaves out. */
const noCircle = {
  create: (context) => ({
    "Program > [source.value=/^\\./]"({ source }) {
      const file = context.physicalFilename;
      const chain = chainOf(fileNamed(source.value, file), file);
      if (!chain) return;
      const names = [file, ...chain].map((each) => relative(context.cwd, each));
      context.report({ node: source, message: `Imports run in a circle: ${names.join(" > ")}.` });
    },
  }),
};

export default defineConfig(
  { ignores: ["build", "dist", "**/generated", ".training", "test/browser/.project"] },
  js.configs.recommended,
  ts.configs.strict,
  oneWayImports,
  {
    plugins: { local: { rules: { "no-circle": noCircle } } },
    rules: { "local/no-circle": "error" },
  },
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
