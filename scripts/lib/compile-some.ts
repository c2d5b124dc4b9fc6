// One of `fillCache`'s processes. Its argument is a list of targets, as JSON.

import { compile, type Target } from "./compile.js";

for (const target of JSON.parse(process.argv[2] ?? "[]") as Target[]) await compile(target);
