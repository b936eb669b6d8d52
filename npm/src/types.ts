export type * from "./types/boards.js";
export type * from "./types/checks.js";
export type * from "./types/levels.js";
export type * from "./types/pictures.js";
export type * from "./types/searches.js";
