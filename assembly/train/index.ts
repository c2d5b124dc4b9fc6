// The trainer's exports: the core's, and those for self-play and learning. It is not shipped.

export * from "../index";
export { attachModel, modelBytes, randomiseModel } from "./model";
export { learn } from "./optimiser";
export { countMaterialOnly, dequantise, manWorth, quantise } from "./quantise";
export { seedRandom } from "./random";
export { attachSamples, sampleBytes } from "./sample";
export { selfPlay } from "./self-play";
