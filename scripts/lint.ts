// TypeScript's check and ESLint on one program, so that the types are worked out once.

import { join } from "node:path";
import { ESLint } from "eslint";
import ts from "typescript";
import { ROOT } from "./lib/compile.js";

const file = join(ROOT, "tsconfig.json");
const config = ts.parseJsonSourceFileConfigFileContent(
  ts.readJsonConfigFile(file, (name) => ts.sys.readFile(name)),
  ts.sys,
  ROOT,
);
const program = ts.createProgram({
  rootNames: config.fileNames,
  options: config.options,
  configFileParsingDiagnostics: ts.getConfigFileParsingDiagnostics(config),
});
const diagnostics = ts.getPreEmitDiagnostics(program);
process.stdout.write(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(config.options)));

const eslint = new ESLint({
  cwd: ROOT,
  overrideConfig: {
    files: (config.raw as { include: string[] }).include.map((folder) => `${folder}/**/*.ts`),
    languageOptions: { parserOptions: { projectService: false, programs: [program] } },
  },
});
const results = await eslint.lintFiles(".");
process.stdout.write(await (await eslint.loadFormatter()).format(results));

if (diagnostics.length || results.some(({ errorCount }) => errorCount)) process.exitCode = 1;
