// Fields that results gained after release 0.1 are always there. They are optional so that
// programs which make such objects themselves still compile.

export type * from "./types/boards.js";
export type * from "./types/checks.js";
export type * from "./types/levels.js";
export type * from "./types/pictures.js";
export type * from "./types/searches.js";
