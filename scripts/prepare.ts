// npm runs this before it packs, publishes or installs from Git, all of which need the build.
// It also runs it after `npm ci`, which does not, so `npm start` and `npm test` build for themselves.

export {};

if (process.env.npm_command !== "ci") await import("./build.js");
