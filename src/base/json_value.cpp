#include <algorithm>
#include <floodit/json_value.hpp>
#include <iterator>
#include <utility>

#include "base/unicode.hpp"

namespace floodit {
namespace {

// JSON escapes every control character, so these cannot be taken for its own.
constexpr char word_gap_mark = '\1';
constexpr char long_number_mark = '\2';

/// Control characters that are not among the `lettered` are escaped by their numbers.
std::string json_quoted(std::string_view text, std::string_view lettered) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string json = "\"";
  while (!text.empty()) {
    const auto [point, bytes, valid] = detail::take_code_point(text);
    if (point == '"' || point == '\\') {
      json += {'\\', bytes.front()};
    } else if (point >= ' ' && point != 0x7F) {
      json += valid ? bytes : "\xEF\xBF\xBD";
    } else if (const std::size_t at = lettered.find(bytes); at != std::string_view::npos) {
      json += {'\\', "bfnrt"[at]};
    } else {
      json += {'\\', 'u', '0', '0', digits[point / 16], digits[point % 16]};
    }
  }
  return json + '"';
}

/// 2^53, from which a double no longer holds every whole number.
constexpr std::string_view least_long_number = "9007199254740992";

bool is_long_number(std::string_view word) {
  word.remove_prefix(word.starts_with('-') ? 1 : 0);
  return word.find_first_not_of("0123456789") == std::string_view::npos &&
         std::pair(word.size(), word) >= std::pair(least_long_number.size(), least_long_number);
}

}  // namespace

JsonValue::JsonValue(const JsonObject& object) : tape_("{") {
  for (const auto& [key, value] : object.members()) {
    tape_ += tape_.size() > 1 ? ",\"" : "\"";
    std::replace_copy(key.begin(), key.end(), std::back_inserter(tape_), '_', word_gap_mark);
    tape_.append("\":").append(value.tape_);
  }
  tape_ += '}';
}

JsonValue::JsonValue(std::string_view text) : tape_(json_quoted(text, "\b\f\n\r\t")) {}

JsonValue JsonValue::name(std::string_view text) {
  return verbatim(json_quoted(detail::to_utf8(text), ""));
}

JsonValue JsonValue::verbatim(std::string json) {
  bool in_string = false;
  for (std::size_t at = 0; at + least_long_number.size() <= json.size(); ++at) {
    in_string = in_string != (json[at] == '"');
    at += json[at] == '\\' ? 1U : 0U;
    if (!in_string && (at == 0 || json[at - 1] == '[' || json[at - 1] == ',')) {
      const std::string word = json.substr(at, json.find_first_of(",]", at) - at);
      if (is_long_number(word)) {
        json.replace(at, word.size(), long_number_mark + word + long_number_mark);
      }
    }
  }
  JsonValue made;
  made.tape_ = std::move(json);
  return made;
}

std::string JsonValue::text(JsonStyle style) const {
  const bool is_plain = style == JsonStyle::plain;
  std::string json;
  json.reserve(tape_.size());
  bool begins_word = false;
  for (const char c : tape_) {
    if (c == word_gap_mark) {
      json += is_plain ? "_" : "";
    } else if (c == long_number_mark) {
      json += is_plain ? "" : "\"";
    } else {
      json += begins_word && c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    }
    begins_word = !is_plain && c == word_gap_mark;
  }
  return json;
}

JsonObject& JsonObject::set(std::string_view key, JsonValue value) {
  const auto found = std::find_if(members_.begin(), members_.end(),
                                  [&](const Member& member) { return member.key == key; });
  if (found == members_.end()) {
    members_.push_back({std::string(key), std::move(value)});
  } else {
    found->value = std::move(value);
  }
  return *this;
}

JsonObject& JsonObject::merge(JsonObject other) {
  for (Member& member : other.members_) {
    set(member.key, std::move(member.value));
  }
  return *this;
}

JsonObject& JsonObject::erase(std::string_view key) {
  std::erase_if(members_, [&](const Member& member) { return member.key == key; });
  return *this;
}

}  // namespace floodit
