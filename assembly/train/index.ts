// The trainer's exports: the core's, and those for self-play, learning and tuning. It is not shipped.

export * from "../index";
export { label, nextGame } from "./labels";
export * from "../search/margins";
export { attachModel, modelBytes, randomiseModel } from "./model";
export { learn, loss } from "./optimiser";
export {
  attachPatternModel,
  dequantisePatterns,
  patternModelBytes,
  quantisePatterns,
} from "./pattern-model";
export { countMaterialOnly, dequantise, manWorth, quantise, scorePerLogit } from "./quantise";
export { seedRandom } from "./random";
export { attachSamples, sampleBytes } from "./sample";
export { selfPlay } from "./self-play";
