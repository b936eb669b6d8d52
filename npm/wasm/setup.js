// Emscripten pastes this at the head of its loader. pack.js gives `packed`.
/* global Module, HEAPU8, bundled, packed */
Module["wasmBinary"] = (function (text) {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bundled.inflate(bytes);
})(atob(packed));

// Versions of Emscripten differ in whether, and how, they export it.
Module["heap"] = function () {
  return HEAPU8;
};
