// What host.hpp declares. Emscripten pastes these into its loader, where Module is the instance.
/* global mergeInto, LibraryManager, Module */
mergeInto(LibraryManager.library, {
  floodit_report: function (text, size) {
    Module["report"](text, size);
  },
  floodit_emit: function (bytes, size) {
    Module["emit"](bytes, size);
  },
  floodit_cancelled: function () {
    return Module["cancelled"]();
  },
  floodit_reply: function (text, size) {
    Module["reply"](text, size);
  },
});
