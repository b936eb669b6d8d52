#include "formats/start.hpp"

#include "board/remark.hpp"
#include "formats/text.hpp"

namespace floodit::detail {

Position find_start(std::string_view name, int rows, int columns) {
  if (name == "top-left" || name == "top-right" || name == "bottom-left" ||
      name == "bottom-right") {
    return {name.starts_with("top") ? 0 : rows - 1, name.ends_with("left") ? 0 : columns - 1};
  }
  if (name == "center" || name == "centre") {
    return {rows / 2, columns / 2};
  }
  if (const std::size_t comma = name.find(','); comma != std::string_view::npos) {
    const auto row = to_int(trim(name.substr(0, comma)));
    const auto column = to_int(trim(name.substr(comma + 1)));
    if (row && column) {
      return {*row, *column};
    }
  }
  throw Refusal({{in_quotes(name) + " is not "},
                 mention("a start", "start"),
                 {": use top-left, top-right, bottom-left, "
                  "bottom-right, center, best or ROW,COL"}});
}

}  // namespace floodit::detail
