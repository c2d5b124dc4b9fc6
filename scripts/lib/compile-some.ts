// One of `fillCache`'s processes. Each argument is a build and a flavour, joined by a colon.

import { compileCore, type Job } from "./compile.js";

for (const job of process.argv.slice(2)) await compileCore(...(job.split(":") as unknown as Job));
