// Writes JSON as text, with no tree built for a board's millions of cells.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace floodit::detail {

std::string json_string(std::string_view text);
inline std::string json_flag(bool flag) { return flag ? "true" : "false"; }
inline std::string json_number(std::optional<int> number) {
  return number ? std::to_string(*number) : "null";
}

/// `write` gives each item's JSON.
template <class Items, class Write>
std::string json_list(const Items& items, Write write) {
  std::string text = "[";
  for (const auto& item : items) {
    text += text.size() > 1 ? "," : "";
    text += write(item);
  }
  return text + "]";
}

class JsonObject {
 public:
  /// `key` needs no escapes, and `value` is JSON.
  JsonObject& add(std::string_view key, std::string_view value);
  [[nodiscard]] std::string text() const { return "{" + members_ + "}"; }

 private:
  std::string members_;
};

}  // namespace floodit::detail
