// Checks of callers' values. Each returns the value, typed, or throws INVALID_OPTION.

import { DamaError, show } from "./errors.js";

export type Check<T> = (value: unknown, name: string) => T;

export function invalid(name: string, expected: string, value: unknown): DamaError {
  return new DamaError("INVALID_OPTION", `${name} must be ${expected}, not ${show(value)}`);
}

/** Takes the values for which `holds` does. `expected` says what those are. */
export function valueThat<T>(expected: string, holds: (value: unknown) => boolean): Check<T> {
  return (value, name) => {
    if (holds(value)) return value as T;
    throw invalid(name, expected, value);
  };
}

export const boolean = valueThat<boolean>("true or false", (value) => typeof value === "boolean");
export const text = valueThat<string>("a string", (value) => typeof value === "string");

export function oneOf<const T>(...choices: readonly T[]): Check<T> {
  return (value, name) => {
    if (choices.includes(value as T)) return value as T;
    throw invalid(name, `one of ${choices.map(show).join(", ")}`, value);
  };
}

export function numberThat(expected: string, holds: (value: number) => boolean): Check<number> {
  return valueThat(expected, (value) => typeof value === "number" && holds(value));
}

export const finite = numberThat("a finite number", Number.isFinite);
export const positive = numberThat("a finite number above 0", (n) => n > 0 && n < Infinity);
export const duration = numberThat("a finite number from 0", (ms) => ms >= 0 && ms < Infinity);
export const timeLimit = numberThat("a number from 0", (ms) => ms >= 0);

/** Here and not with the engine, as every entry point has this file and not all load an engine. */
export const TOP_LEVEL = 10;
export const checkLevel = numberThat(
  `a whole number from 1 to ${TOP_LEVEL}`,
  (level) => Number.isInteger(level) && level >= 1 && level <= TOP_LEVEL,
);

export function wholeFrom(least: number): Check<number> {
  return numberThat(`a whole number from ${least}`, (n) => Number.isInteger(n) && n >= least);
}

/** Refuses a valid value past a limit, with LIMIT_EXCEEDED. */
export function atMost(limit: number, check: Check<number>): Check<number> {
  return (value, name) => {
    const number = check(value, name);
    if (number <= limit) return number;
    throw new DamaError("LIMIT_EXCEEDED", `${name} is ${number}, and the limit is ${limit}`);
  };
}

export function callback<T>(): Check<T> {
  return valueThat("a function", (value) => typeof value === "function");
}

/** For what a later step checks. */
export const unchecked: Check<never> = (value) => value as never;

export const object = valueThat<Record<string, unknown>>(
  "an object",
  (value) => typeof value === "object" && !!value && !Array.isArray(value),
);

/** Knows an object by a method, as it may come from another realm or another copy of the package. */
export function withMethod<T>(method: keyof T, expected: string): Check<T> {
  return valueThat(expected, (value) => typeof (value as T | undefined)?.[method] === "function");
}

export const signal = withMethod<AbortSignal>("addEventListener", "an AbortSignal");

/** Returns a copy. */
export function listOf<T>(item: Check<T>, longest: number): Check<T[]> {
  return (value, name) => {
    if (!Array.isArray(value)) throw invalid(name, "an array", value);
    atMost(longest, wholeFrom(0))(value.length, `the length of ${name}`);
    return Array.from(value, (each, index) => item(each, `${name}[${index}]`));
  };
}

/** Of any length. One that is left out is empty. */
export function optionalList<T>(item: Check<T>): Check<T[]> {
  const check = listOf(item, Infinity);
  return (value, name) => check(value ?? [], name);
}

/** Returns a copy with only the fields that are set, and refuses unknown ones. */
export function record<T extends object>(
  fields: { [K in keyof T]-?: Check<Exclude<T[K], undefined>> },
  required: readonly (keyof T & string)[] = [],
): Check<T> {
  const checks = new Map<string, Check<unknown>>(Object.entries(fields));
  return (value, name) => {
    const given = object(value, name);
    const unknown = Object.keys(given).find((key) => !checks.has(key) && given[key] !== undefined);
    if (unknown !== undefined) {
      const known = [...checks.keys()].join(", ");
      const message = `unknown option ${show(unknown)} in ${name}; there are ${known}`;
      throw new DamaError("INVALID_OPTION", message);
    }
    const copy: Record<string, unknown> = {};
    for (const [key, check] of checks) {
      const field = given[key];
      if (field !== undefined || required.includes(key as keyof T & string)) {
        copy[key] = check(field, key);
      }
    }
    return copy as T;
  };
}

/** Leaves out the fields that are undefined. */
export function defined<T extends object>(
  fields: T,
): { [K in keyof T]?: Exclude<T[K], undefined> } {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as { [K in keyof T]?: Exclude<T[K], undefined> };
}

/** A copy of plain data, even from behind a proxy. */
export const copyOf = <T>(data: T): T => JSON.parse(JSON.stringify(data)) as T;
