#include "output/json.hpp"

#include <fmt/format.h>

#include "system/console.hpp"

namespace floodit::cli {
namespace {

std::string text_of(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

std::string json_line(const Json& value) { return with_unicode_escapes(text_of(value)) + '\n'; }

// Parsing the members again would take a good part of a small board's time.
std::string board_line(std::size_t number, std::string_view members, const Puzzle& puzzle) {
  const std::string doubts = puzzle.doubts.empty() ? "" : ",\"doubts\":" + text_of(puzzle.doubts);
  return with_unicode_escapes(fmt::format("{{\"board\":{},{}{}}}\n", number,
                                          members.substr(1, members.size() - 2), doubts));
}

Json joined(Json object, const std::string& members) {
  Json added = Json::parse(members);
  for (auto& [key, value] : added.get_ref<Json::object_t&>()) {
    object[key] = std::move(value);
  }
  return object;
}

Json with_doubts(Json object, const Puzzle& puzzle) {
  if (!puzzle.doubts.empty()) {
    object["doubts"] = puzzle.doubts;
  }
  return object;
}

}  // namespace floodit::cli
