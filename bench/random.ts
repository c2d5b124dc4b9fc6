export { pick, type Random, seededRandom } from "../src/match/random.js";
