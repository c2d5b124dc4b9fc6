// The packed package's declarations, in projects with and without React's.

import { symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { app, node, PROJECT, TOOLS } from "./project.js";

const TSC = createRequire(import.meta.url).resolve("typescript/bin/tsc");

/** What the compiler finds wrong with a file, and with the declarations that it uses. */
async function errorsIn(file, code) {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: "nodenext",
    jsx: "react-jsx",
    types: [],
    skipDefaultLibCheck: true,
  };
  const config = JSON.stringify({ compilerOptions, files: [file] });
  const root = app("types", { [file]: code, "tsconfig.json": config });
  return (await node([TSC, "-p", root]).catch((error) => error)).stdout;
}

test("the declarations need no React, and give its JSX the board's tag", async () => {
  const plain = `import "dama-engine/board";
    import { createReferee } from "dama-engine/play";
    const referee = await createReferee({ variant: "english", clock: { baseMs: 1000 } });
    document.querySelector("dama-board")!.game = (await createReferee(referee.toJSON())).game;`;
  expect(await errorsIn("plain.mts", plain)).toBe("");

  symlinkSync(join(TOOLS, "@types"), join(PROJECT, "node_modules/@types"), "junction");
  const jsx = `import "dama-engine/board";
    export const right = (
      <dama-board key="a" className="b" lang="nl" variant="english" opponent={3} clock="300+3" premoves
        highlights={[{ square: 9 }]} ref={(board) => void board?.takeBack()}
        onmove={({ detail }) => detail.notation.length} />
    );
    // @ts-expect-error
    export const wrong = <dama-board variant="chess" />;`;
  expect(await errorsIn("page.tsx", jsx)).toBe("");
});
