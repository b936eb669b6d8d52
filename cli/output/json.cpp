#include "output/json.hpp"

#include "system/console.hpp"

namespace floodit::cli {

std::string json_line(const Json& value) {
  return with_unicode_escapes(value.dump(-1, ' ', false, Json::error_handler_t::replace)) + '\n';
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
