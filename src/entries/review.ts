// `dama-engine/review`, on every runtime.

export {};
