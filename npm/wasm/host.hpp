// What JavaScript provides, through imports.js. Texts are JSON, and last only for the call.
#pragma once

#include <cstddef>

extern "C" {
void floodit_report(const char* text, std::size_t size);
/// What is too bulky for JSON: a piece of a certificate, or a frame's pixels.
void floodit_emit(const void* bytes, std::size_t size);
bool floodit_cancelled();
void floodit_reply(const char* text, std::size_t size);
}
