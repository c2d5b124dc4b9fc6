// What only some boards need, in one download. Nothing in it imports code that every page loads,
// which a bundler would then split into more files.

export { ClockFaces } from "./clock-faces.js";
export { extraStyle } from "./extra-style.js";
export { Premove } from "./premove.js";
export { Sketch } from "./sketch.js";
