// What the three suites' configurations share.

export const SHARED = {
  maxWorkers: 2,
  // Node reads these certificates at every start, for a tenth of a second. The tests start it
  // hundreds of times, and use no TLS.
  env: { NODE_EXTRA_CA_CERTS: "" },
};
