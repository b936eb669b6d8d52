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
std::string board_line(const Item& item, std::string_view members) {
  const std::string file = item.file.empty() ? "" : "\"file\":" + text_of(item.file) + ",";
  const bool is_sure = !item.puzzle || item.puzzle->doubts.empty();
  const std::string doubts = is_sure ? "" : ",\"doubts\":" + text_of(item.puzzle->doubts);
  return with_unicode_escapes(fmt::format("{{\"board\":{},{}{}{}}}\n", item.number, file,
                                          members.substr(1, members.size() - 2), doubts));
}

std::string error_line(const Item& item, const std::string& message) {
  Json line = {{"board", item.number}};
  if (!item.file.empty()) {
    line["file"] = item.file;
  }
  line["error"] = message;
  return json_line(line);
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
