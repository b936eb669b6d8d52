// What unicode.cpp declares for WebAssembly. Emscripten pastes these into its loader.
/* global mergeInto, LibraryManager, HEAPU8, textAt */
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
    const segmenter = (textAt.segmenter = textAt.segmenter || new Intl.Segmenter());
    // V8 copies the whole text for each segment, so it gets a little at a time.
    for (let rest = textAt(text, size), most = 256; rest;) {
      const segments = Array.from(segmenter.segment(rest.slice(0, most)), (found) => found.segment);
      // The cut may have split a surrogate pair, and so the character before it too.
      const whole = rest.length > most ? segments.slice(0, -2) : segments;
      for (const segment of whole) {
        HEAPU8[begins] = 1;
        begins += Array.from(segment).length;
        rest = rest.slice(segment.length);
      }
      most = whole.length > 0 ? 256 : 2 * most;
    }
  },
});
