/* Asks for a hint: cc hint.c $(pkg-config --cflags --libs floodit) */
#include <floodit/floodit.h>
#include <stdio.h>
#include <string.h>

int main(void) {
  const char* request = "{\"board\": [[0, 1, 2], [1, 1, 2], [2, 2, 1]], \"played\": [1]}";
  char* reply = floodit_call("hint", request);
  const int failed = strncmp(reply, "{\"error\":", 9) == 0;
  puts(reply); /* {"best":"2","length":2,"lower_bound":2,"optimal":true,... */
  floodit_free(reply);
  return failed;
}
