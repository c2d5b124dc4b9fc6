// The calls of `dama json`: what each request may hold, and what the library makes of it.

import { boolean, type Check, listOf, object, record, unchecked } from "../checks.js";
import { DamaError } from "../errors.js";
import { createGame } from "../game/game.js";
import { checkSetup } from "../game/setup.js";
import { reviewGame } from "../review/review.js";
import { solve } from "../review/solve.js";
import { type Call, checkId, type Context } from "./server.js";

/** The library checks all but those that only code can give. */
const options: Check<Record<string, unknown>> = (value, name) => {
  const fields = object(value, name);
  const code = Object.keys(fields).find((key) => /^(?:signal$|on[A-Z])/.test(key));
  if (code === undefined) return fields;
  const message = `${code} is no option in JSON, which has the call "stop" and the field "info"`;
  throw new DamaError("INVALID_OPTION", message);
};

const OPTIONAL = ["options", "info"];

function call<Fields extends object>(
  checks: { [K in keyof Fields]: Check<Fields[K]> },
  run: (fields: Fields, context: Context) => unknown,
): Call {
  const required = Object.keys(checks).filter((key) => !OPTIONAL.includes(key));
  const check = record<Record<string, unknown>>(
    { id: unchecked, call: unchecked, ...checks },
    required,
  );
  return (fields, name, context) =>
    run({ options: {}, ...check(fields, `a ${name} request`) } as Fields, context);
}

const setup = checkSetup;

export const CALLS = {
  position: call({ setup }, async (request) => {
    const game = await createGame(request.setup);
    return { fen: game.fen(), turn: game.turn, moves: game.moves(), outcome: game.outcome() };
  }),

  search: call({ setup, options, info: boolean }, (request, context) => {
    const { engine, signal, sendInfo } = context;
    const { timeMs, depth, nodes, clock, level } = request.options;
    if (timeMs === Infinity && !(depth ?? nodes ?? clock ?? level)) context.stopAtEnd();
    const listening = request.info ? { onInfo: sendInfo } : {};
    return engine.search(request.setup, { ...request.options, ...listening, signal });
  }),

  review: call({ setup, options }, (request, { engine, signal, inTurn }) =>
    inTurn(() => reviewGame(engine, request.setup, { ...request.options, signal })),
  ),

  solve: call({ setup, options }, (request, { engine, signal, inTurn }) =>
    inTurn(() => solve(engine, request.setup, { ...request.options, signal })),
  ),

  perft: call({ setup, depth: unchecked, options }, (request, { engine, signal }) =>
    engine.perft(request.setup, request.depth, { ...request.options, signal }),
  ),

  evaluate: call({ setups: listOf(unchecked, Infinity) }, ({ setups }, { engine }) =>
    engine.evaluate(setups),
  ),

  clear: call({}, (_, { engine }) => engine.clear()),

  stop: call({ target: checkId }, ({ target }, { stop }) => {
    stop(target);
  }),
};
