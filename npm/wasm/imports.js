// What entry.cpp declares. Emscripten pastes these into its loader, where Module is the instance.
/* global mergeInto, LibraryManager, Module */
mergeInto(LibraryManager.library, {
  floodit_report: function (context, text) {
    Module["report"](text);
  },
  floodit_cancelled: function () {
    return Module["cancelled"]();
  },
  floodit_emit: function (context, bytes, size) {
    Module["emit"](bytes, size);
  },
});
