// JSON to be written. json.hpp gives the library's results in these types.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace floodit {

class JsonObject;

enum class JsonStyle {
  plain,
  /// With keys in camel case, and a string for any whole number that JavaScript would round.
  javascript,
};

/// A finished value, which is `null` by default. It takes no more memory than its text, so a list
/// may have millions of items.
class JsonValue {
 public:
  JsonValue() = default;
  JsonValue(const JsonObject& object);
  /// Bytes that are not UTF-8 become U+FFFD.
  JsonValue(std::string_view text);
  JsonValue(const std::string& text) : JsonValue(std::string_view(text)) {}
  JsonValue(const char* text) : JsonValue(std::string_view(text)) {}
  template <class Whole>
  requires std::is_integral_v<Whole> JsonValue(Whole value) {
    if constexpr (std::is_same_v<Whole, bool>) {
      tape_ = value ? "true" : "false";
    } else {
      *this = verbatim(std::to_string(value));
    }
  }
  template <class Value>
  JsonValue(const std::optional<Value>& value)
      : JsonValue(value ? JsonValue(*value) : JsonValue()) {}

  /// A string from a board, where a byte that is not UTF-8 is Latin-1.
  [[nodiscard]] static JsonValue name(std::string_view text);
  /// Requires JSON on one line, such as a node's id.
  [[nodiscard]] static JsonValue verbatim(std::string json);

  /// `describe` gives each item's value.
  template <class Items, class Describe>
  [[nodiscard]] static JsonValue list(const Items& items, Describe describe) {
    JsonValue made;
    made.tape_ = "[";
    for (const auto& item : items) {
      const JsonValue& value = describe(item);
      made.tape_.append(made.tape_.size() > 1 ? "," : "").append(value.tape_);
    }
    made.tape_ += ']';
    return made;
  }
  template <class Items>
  [[nodiscard]] static JsonValue list(const Items& items) {
    return list(items, [](const auto& item) { return JsonValue(item); });
  }

  /// On one line, with no line end.
  [[nodiscard]] std::string text(JsonStyle style = JsonStyle::plain) const;

 private:
  /// The text, with a mark wherever the styles differ.
  std::string tape_ = "null";
};

/// Members in the order that they were first set. A key must need no escapes, and `_` joins its
/// words.
class JsonObject {
 public:
  struct Member {
    std::string key;
    JsonValue value;
  };

  JsonObject() = default;
  JsonObject(std::initializer_list<Member> members) : members_(members) {}

  JsonObject& set(std::string_view key, JsonValue value);
  /// Sets each of the other's members.
  JsonObject& merge(JsonObject other);
  JsonObject& erase(std::string_view key);

  [[nodiscard]] const std::vector<Member>& members() const { return members_; }
  [[nodiscard]] std::string text(JsonStyle style = JsonStyle::plain) const {
    return JsonValue(*this).text(style);
  }

 private:
  std::vector<Member> members_;
};

}  // namespace floodit
