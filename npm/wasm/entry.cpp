// Gives the C interface the callbacks of JavaScript, which cannot make pointers to its functions.
#include <floodit/floodit.h>

extern "C" {

// imports.js has these.
void floodit_report(void* context, const char* progress_json);
int floodit_cancelled(void* context);
void floodit_emit(void* context, const void* bytes, size_t size);

char* floodit_call_from_javascript(const char* name, const char* request_json, const void* data,
                                   size_t data_size, bool reports, bool polls) {
  const floodit_extras extras{.context = nullptr,
                              .on_progress = reports ? floodit_report : nullptr,
                              .cancelled = polls ? floodit_cancelled : nullptr,
                              .on_bytes = floodit_emit,
                              .data = data,
                              .data_size = data_size};
  return floodit_call_with(name, request_json, &extras);
}
}
