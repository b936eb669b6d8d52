// The library's exports. No exception leaves them: each becomes a reply.
#include <algorithm>
#include <array>
#include <new>
#include <stdexcept>

#include "calls.hpp"

namespace floodit::c {
namespace {

/// The reply that needs no memory.
constexpr std::string_view out_of_memory =
    R"({"error":"out of memory","kind":"other","line":0,"remark":[{"text":"out of memory"}]})";

JsonValue call(const char* name, Request& request) {
  using Call = std::pair<std::string_view, JsonValue (*)(Request&)>;
  constexpr std::array<Call, 16> calls = {{{"read", call_read},
                                           {"write", call_write},
                                           {"solve", call_solve},
                                           {"hint", call_hint},
                                           {"review", call_review},
                                           {"play", call_play},
                                           {"generate", call_generate},
                                           {"rate", call_rate},
                                           {"check_proof", call_check_proof},
                                           {"check_proofs", call_check_proofs},
                                           {"grade", call_grade},
                                           {"render", call_render},
                                           {"render_frames", call_render_frames},
                                           {"read_screenshot", call_read_screenshot},
                                           {"is_image", call_is_image},
                                           {"tiling", call_tiling}}};
  const std::string wanted = with_underscores(name);
  std::string names;
  for (const auto& [known, function] : calls) {
    if (wanted == known) {
      return function(request);
    }
    names.append(names.empty() ? "" : ", ").append(known);
  }
  throw std::invalid_argument("there is no call named " + std::string(name) + "; use " + names);
}

std::string answer(const char* name, const char* json, const floodit_extras& extras) {
  JsonStyle style = JsonStyle::plain;
  const auto failure = [&](std::string_view kind, const std::exception& error, std::size_t line) {
    const Remark remark = remark_of(error);
    const std::string place = line > 0 ? "line " + std::to_string(line) + ": " : "";
    return JsonObject{{"error", place + in_words(remark, option_namer(style))},
                      {"kind", kind},
                      {"line", line},
                      {"remark", remark_json(remark, option_namer(style))}}
        .text(style);
  };
  try {
    if (name == nullptr || json == nullptr) {
      throw std::invalid_argument("the name and the request must not be null");
    }
    Request request(json, extras);
    style = request.style();
    return call(name, request).text(style);
  } catch (const InputError& error) {
    return failure("input", error, error.line());
  } catch (const NoLevel& error) {
    return failure("no level", error, 0);
  } catch (const std::invalid_argument& error) {
    return failure("argument", error, 0);
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    return failure("other", error, 0);
  } catch (...) {
    return failure("other", std::runtime_error("a callback threw an exception"), 0);
  }
}

}  // namespace
}  // namespace floodit::c

char* floodit_call_with(const char* name, const char* request_json, const floodit_extras* extras) {
  try {
    const std::string text =
        floodit::c::answer(name, request_json, extras == nullptr ? floodit_extras{} : *extras);
    char* const reply = new char[text.size() + 1];
    std::copy_n(text.c_str(), text.size() + 1, reply);
    return reply;
  } catch (...) {
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it is a whole literal.
    return const_cast<char*>(floodit::c::out_of_memory.data());
  }
}

char* floodit_call(const char* name, const char* request_json) {
  return floodit_call_with(name, request_json, nullptr);
}

// NOLINTNEXTLINE(readability-non-const-parameter): as `free` has it.
void floodit_free(char* reply) {
  if (reply != floodit::c::out_of_memory.data()) {
    delete[] reply;
  }
}
