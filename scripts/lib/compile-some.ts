// One of `fillCache`'s processes. Its arguments are a flavour and the builds.

import type { Build } from "../../src/house-rules.js";
import { compileCore, type Flavour } from "./compile.js";

const [flavour, ...builds] = process.argv.slice(2);
for (const build of builds) await compileCore(build as Build, flavour as Flavour);
