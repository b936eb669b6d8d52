// What kinds/link_text.cpp declares for WebAssembly: zlib's compress and uncompress, made of pako.
/* global mergeInto, LibraryManager, HEAPU8, HEAPU32, bundled, throughPako */
mergeInto(LibraryManager.library, {
  $throughPako: function (stream, result, room, bytes, size) {
    // Emscripten 3.1.6 optimises a destructuring declaration away.
    const done = 0;
    const damaged = -3;
    const noRoom = -5;
    const target = HEAPU8.subarray(result, result + HEAPU32[room >> 2]);
    const full = new RangeError();
    let written = 0;
    stream.onData = (chunk) => {
      if (written + chunk.length > target.length) throw full;
      target.set(chunk, written);
      written += chunk.length;
    };
    try {
      if (!stream.push(HEAPU8.subarray(bytes, bytes + size), true)) return damaged;
    } catch (error) {
      if (error !== full) throw error;
      return noRoom;
    }
    HEAPU32[room >> 2] = written;
    return done;
  },

  floodit_compress__deps: ["$throughPako"],
  floodit_compress: function (result, room, bytes, size) {
    // The legacy hash is zlib's, so a board has the same link here as from the command.
    return throughPako(new bundled.Deflate({ legacyHash: true }), result, room, bytes, size);
  },

  floodit_uncompress__deps: ["$throughPako"],
  floodit_uncompress: function (result, room, bytes, size) {
    // Unless it is told the window, pako takes gzip too.
    return throughPako(new bundled.Inflate({ windowBits: 15 }), result, room, bytes, size);
  },
});
