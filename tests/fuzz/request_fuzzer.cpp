// An input is a call's name, a space, its request, and after a zero byte its data.
#include <floodit/floodit.h>

#include <cstdint>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <string>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string input(data, data + size);
  const std::size_t gap = std::min(input.find(' '), size);
  const std::size_t end = std::min(input.find('\0'), size - 1) + 1;
  int polls = 0;
  const floodit_extras extras{
      .context = &polls,
      .on_progress =
          [](void* /*context*/, const char* progress) {
            if (!nlohmann::json::accept(progress)) {
              std::abort();
            }
          },
      .cancelled = [](void* context) { return ++*static_cast<int*>(context) > 3 ? 1 : 0; },
      .on_bytes = [](void* /*context*/, const void* /*bytes*/, std::size_t /*size*/) {},
      .data = data + end,
      .data_size = size - end};
  char* const reply = floodit_call_with(input.substr(0, gap).c_str(), input.c_str() + gap, &extras);
  const nlohmann::json value = nlohmann::json::parse(reply);
  // Any other kind is a fault in the library, and not in the request.
  if (value.is_object() && value.value("kind", "") == "other") {
    std::abort();
  }
  floodit_free(reply);
  return 0;
}
