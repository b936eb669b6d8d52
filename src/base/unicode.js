// What unicode.cpp declares for WebAssembly. Emscripten pastes these into its loader.
/* global mergeInto, LibraryManager, HEAPU8, bundled, textAt */
mergeInto(LibraryManager.library, {
  $textAt: function (text, size) {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(HEAPU8.subarray(text, text + size));
  },

  floodit_decompose__deps: ["$textAt"],
  floodit_decompose: function (text, size, letterCase, result, room) {
    const lower = (point) => point.toLowerCase();
    // JavaScript has no folding. A trip through upper case differs from it only for the dotless i.
    const fold = (point) => (point === "\u0131" ? point : lower(lower(point).toUpperCase()));
    const points = Array.from(textAt(text, size), [undefined, lower, fold][letterCase]);
    const target = HEAPU8.subarray(result, result + room);
    return new TextEncoder().encodeInto(points.join("").normalize("NFD"), target).written;
  },

  floodit_mark_characters__deps: ["$textAt"],
  floodit_mark_characters: function (text, size, begins) {
    for (const character of bundled.splitGraphemes(textAt(text, size))) {
      HEAPU8[begins] = 1;
      begins += Array.from(character).length;
    }
  },
});
