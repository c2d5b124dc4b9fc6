// Where a command's results go as each is finished: to `--out` or stdout, as text or in a JSON array.

import { fstatSync } from "node:fs";
import { DamaError, show } from "../../errors.js";
import type { CommandFlags } from "../flags/command.js";
import { EXIT } from "../flags/flags.js";
import { print } from "../terminal/output.js";
import { OutputFile, statOf } from "./output-file.js";
import { STDIN } from "./pdn-file.js";

export const OUT_HELP = `  -o, --out FILE    write there, and not on stdout; never the input
  --force           replace that file if it exists, once every game is finished`;

/** The files themselves are compared, since links and `>>` give one file many names. */
function checkOutput(file: string, { out, force }: { out?: string; force?: boolean }): void {
  const input = file === STDIN ? fstatSync(process.stdin.fd) : statOf(file);
  const output = out === undefined ? fstatSync(process.stdout.fd) : statOf(out);
  if (!output?.isFile()) return;
  if (input?.dev === output.dev && input.ino === output.ino) {
    throw new DamaError(
      "INVALID_OPTION",
      `the output is the input, ${show(file)}; write to another file`,
    );
  }
  if (out !== undefined && output.size && !force) {
    throw new DamaError("INVALID_OPTION", `${show(out)} exists; --force replaces it`);
  }
}

export class Results {
  count = 0;
  private file: OutputFile | undefined;

  /** With `printsJson`, the array always goes to stdout, and `--out` gets the text beside it. */
  constructor(
    input: string,
    private readonly flags: CommandFlags,
    private readonly printsJson = false,
  ) {
    checkOutput(input, flags);
    // A reader of stdout that has had enough ends the run, and then the file is not whole.
    if (flags.out !== undefined) process.exitCode = EXIT.interrupted;
  }

  /** The file is not touched until there is a game to work on. */
  open(): void {
    if (this.flags.out !== undefined) this.file ??= new OutputFile(this.flags.out);
  }

  private async write(text: string, isJson: boolean): Promise<void> {
    if (this.flags.out === undefined || (isJson && this.printsJson)) await print(text);
    else this.file?.write(text);
  }

  async add(value: unknown, text: string): Promise<void> {
    const { json, out } = this.flags;
    if (!json || (this.printsJson && out !== undefined)) await this.write(text, false);
    if (json) await this.write((this.count ? ",\n" : "[") + JSON.stringify(value), true);
    this.count++;
  }

  /** Ends an array that was begun, even if the work fails. The file is whole if the work says so. */
  async around(work: () => Promise<boolean | undefined>): Promise<boolean> {
    const { json } = this.flags;
    const isWhole = await work().finally(() => json && this.count && this.write("]\n", true));
    if (json && !this.count) await this.write("[]\n", true);
    if (isWhole) this.file?.finish();
    return !!isWhole;
  }
}
