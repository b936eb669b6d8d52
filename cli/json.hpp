#pragma once

#include <floodit/floodit.hpp>
#include <nlohmann/json.hpp>
#include <string>

namespace floodit::cli {

using Json = nlohmann::ordered_json;

/// One line of JSON Lines. Bytes that are not UTF-8 become U+FFFD.
inline std::string json_line(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

inline Json color_names(const Board& board, const std::vector<Color>& colors) {
  Json names = Json::array();
  for (const Color color : colors) {
    names.push_back(board.color_name(color));
  }
  return names;
}

}  // namespace floodit::cli
