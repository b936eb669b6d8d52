/* The C interface, in the shared library floodit_c. docs/c.md lists the calls.
 *
 * Requests and replies are JSON in UTF-8. Any number of threads may call at once. */
#ifndef FLOODIT_FLOODIT_H
#define FLOODIT_FLOODIT_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Makes the call of that name, such as "hint" with {"board": [[0, 1], [1, 2]]}.
 * The reply is never null, and is for floodit_free. After any failure it begins with {"error": */
char* floodit_call(const char* name, const char* request_json);

/* What JSON cannot carry. Any member may be null. The callbacks run on the calling thread, get
 * `context` first, and must return normally. What they are given lasts until they return. */
typedef struct floodit_extras {
  void* context;
  /* Gets the best answer so far of "solve", when it changes and about ten times a second. */
  void (*on_progress)(void* context, const char* progress_json);
  /* Is asked every few milliseconds of a search. If it is not 0, the best so far is the reply. */
  int (*cancelled)(void* context);
  /* Gets the pixels of each frame of "render_frames", or a certificate piece by piece. */
  void (*on_bytes)(void* context, const void* bytes, size_t size);
  /* Files or pixels. In the request, {"bytes": [START, SIZE]} stands for a part of them. */
  const void* data;
  size_t data_size;
} floodit_extras;

/* The same as floodit_call, with extras. */
char* floodit_call_with(const char* name, const char* request_json, const floodit_extras* extras);

/* Frees a reply. A null pointer is ignored. */
void floodit_free(char* reply);

#ifdef __cplusplus
}
#endif

#endif
