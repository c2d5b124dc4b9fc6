#!/usr/bin/env bash
# Installs the package outside the checkout, and uses its library, its types and its command.
# Usage: scripts/check-install.sh [pack] [git]
# pack takes dist/ as it is, or the file whose full path is in DAMA_TARBALL. git builds HEAD.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
install() { npm install --prefer-offline --no-audit --no-fund "$1"; }

for source in "${@:-pack}"; do
  mkdir "$scratch/$source" && cd "$scratch/$source"
  echo '{ "type": "module", "private": true }' >package.json
  case $source in
    pack) install "${DAMA_TARBALL:-./$(npm pack "$root" --ignore-scripts --silent | tail -n 1)}" ;;
    git) install "git+file://$root" ;;
    *) echo "unknown source: $source" >&2 && exit 2 ;;
  esac

  cat >use.ts <<'CODE'
import { createEngine, createGame, type SearchResult } from "dama-engine";
import { openStudy } from "dama-engine/study";

const game = await createGame({ variant: "russian" });
const result: SearchResult = await (await createEngine()).search(game, { depth: 8 });
if (!result.move) throw new Error("no move");
console.log(game.play(result.move).notation);
if (!(await openStudy(game)).next()) throw new Error("no move in the study");
// @ts-expect-error The types are real, not `any`.
await createGame({ variant: "chess" }).catch(() => undefined);
CODE
  # The package's declarations are checked, but not TypeScript's own.
  tsc=("$root/node_modules/.bin/tsc" --strict --module nodenext --skipDefaultLibCheck use.ts)
  "${tsc[@]}" --target es2022
  "${tsc[@]}" --lib es2022 --noEmit --typeRoots "$root/node_modules/@types" --types node
  node use.js
  node_modules/.bin/dama search --depth 8 | grep "best move"
  echo "installed from $source: ok"
done
