#include "formats/json_text.hpp"

#include "base/unicode.hpp"

namespace floodit::detail {

std::string json_string(std::string_view text) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string quoted_text = "\"";
  for (const char c : to_utf8(text)) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte < ' ' || byte == 0x7F) {
      quoted_text += {'\\', 'u', '0', '0', digits[byte / 16], digits[byte % 16]};
    } else {
      quoted_text += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
    }
  }
  return quoted_text + '"';
}

JsonObject& JsonObject::add(std::string_view key, std::string_view value) {
  members_.append(members_.empty() ? "\"" : ",\"").append(key).append("\":").append(value);
  return *this;
}

}  // namespace floodit::detail
