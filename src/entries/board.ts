// `dama-engine/board`, on every runtime.

export {};
