// What the WebAssembly's scripts use of other packages.
export { Deflate, Inflate, inflate } from "pako";
// Firefox has had Intl.Segmenter only since version 125.
export { splitGraphemes } from "unicode-segmenter/grapheme";
