#include "output/json.hpp"

#include "system/console.hpp"

namespace floodit::cli {

std::string json_line(const JsonObject& object) {
  return with_unicode_escapes(object.text()) + '\n';
}

JsonObject board_heading(const Item& item, const std::string& file) {
  JsonObject heading{{"board", item.number}};
  return file.empty() ? heading : heading.set("file", file);
}

std::string board_line(const Item& item, JsonObject members, const std::string& file) {
  JsonObject line = board_heading(item, file);
  line.merge(std::move(members));
  if (item.puzzle && !item.puzzle->remarks.empty()) {
    line.set("doubts", JsonValue::list(item.puzzle->remarks, with_flags));
  }
  return json_line(line);
}

}  // namespace floodit::cli
