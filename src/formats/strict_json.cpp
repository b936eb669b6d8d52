#include "formats/strict_json.hpp"

#include <algorithm>
#include <limits>
#include <locale>
#include <sstream>
#include <stdexcept>

#include "formats/text.hpp"

namespace floodit::detail {
namespace {

/// A mark, a string with its quotes, or a word. Empty at the end.
std::string_view take_json_token(std::string_view& rest) {
  rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(" \t")));
  std::size_t end = std::max<std::size_t>(1, rest.find_first_of(" \t,:[]{}\""));
  if (rest.starts_with('"')) {
    while (end < rest.size() && rest[end] != '"') {
      end += rest[end] == '\\' ? 2U : 1U;
    }
    ++end;
  }
  const std::string_view token = rest.substr(0, end);
  rest.remove_prefix(token.size());
  return token;
}

bool is_json_number(std::string_view word) {
  const auto take = [&](std::string_view marks) {
    const bool found = !word.empty() && marks.find(word[0]) != std::string_view::npos;
    word.remove_prefix(found ? 1 : 0);
    return found;
  };
  const auto take_digits = [&] {
    const std::size_t count = std::min(word.size(), word.find_first_not_of("0123456789"));
    word.remove_prefix(count);
    return count > 0;
  };
  take("-");
  if ((!take("0") && !take_digits()) || (take(".") && !take_digits())) {
    return false;
  }
  if (take("eE")) {
    take("+-");
    return take_digits() && word.empty();
  }
  return word.empty();
}

/// Takes the escapes in a row, since a character may need two.
std::optional<std::string> take_json_escapes(std::string_view& rest) {
  std::u16string units;
  while (rest.size() >= 2 && rest[0] == '\\') {
    const std::size_t simple = std::string_view("\"\\/bfnrt").find(rest[1]);
    const std::string code(rest.substr(2, 4));
    if (simple != std::string_view::npos) {
      units += std::u16string_view(u"\"\\/\b\f\n\r\t")[simple];
      rest.remove_prefix(2);
    } else if (rest[1] == 'u' && code.size() == 4 &&
               code.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos) {
      units += static_cast<char16_t>(std::stoul(code, nullptr, 16));
      rest.remove_prefix(6);
    } else {
      return std::nullopt;
    }
  }
  return units.empty() ? std::nullopt : to_utf8(units);
}

std::optional<std::string> unquoted_json(std::string_view token) {
  if (!token.starts_with('"')) {
    return std::nullopt;
  }
  std::string text;
  for (token.remove_prefix(1); token != "\"";) {
    if (token.starts_with('\\')) {
      const std::optional<std::string> escaped = take_json_escapes(token);
      if (!escaped) {
        return std::nullopt;
      }
      text += *escaped;
    } else if (token.empty() || static_cast<unsigned char>(token[0]) < ' ') {
      return std::nullopt;
    } else {
      text += token[0];
      token.remove_prefix(1);
    }
  }
  return text;
}

class JsonChecker {
 public:
  explicit JsonChecker(std::string_view text) : rest_(text), token_(take_json_token(rest_)) {}

  void check() {
    for (bool has_more = true; has_more;) {
      has_more = enter_value() || leave_value();
    }
    expect(token_.empty(), "the end of the line");
  }

 private:
  /// Returns whether it opened a list or an object that has items.
  bool enter_value() {
    if (closers_.ends_with('}')) {
      expect(unquoted_json(token_).has_value(), "a key in double quotes");
      expect(token_ == ":", "':'");
    }
    if (token_ != "[" && token_ != "{") {
      expect(token_ == "true" || token_ == "false" || token_ == "null" || is_json_number(token_) ||
                 unquoted_json(token_),
             "a value");
      return false;
    }
    closers_ += token_ == "[" ? ']' : '}';
    advance();
    return !at_closer();
  }

  /// Returns whether another follows.
  bool leave_value() {
    for (; !closers_.empty() && at_closer(); advance()) {
      closers_.pop_back();
    }
    if (!closers_.empty()) {
      expect(token_ == ",", closers_.back() == ']' ? "',' or ']'" : "',' or '}'");
    }
    return !closers_.empty();
  }

  [[nodiscard]] bool at_closer() const { return token_.starts_with(closers_.back()); }
  void advance() { token_ = take_json_token(rest_); }

  void expect(bool found, const char* wanted) {
    if (!found) {
      throw std::invalid_argument(std::string("expected ") + wanted + ", found " +
                                  (token_.empty() ? "the end of the line" : in_quotes(token_)));
    }
    advance();
  }

  std::string_view rest_;
  std::string_view token_;
  std::string closers_;
};

}  // namespace

StrictJson StrictJson::parse(std::string_view text) {
  JsonChecker(text).check();
  return StrictJson(trim(text));
}

std::optional<double> StrictJson::number() const {
  if (!is_json_number(text_)) {
    return std::nullopt;
  }
  std::istringstream digits{std::string(text_)};
  digits.imbue(std::locale::classic());
  double value = 0;
  return digits >> value ? value : std::numeric_limits<double>::infinity();
}

std::optional<std::string> StrictJson::string() const { return unquoted_json(text_); }

std::vector<StrictJson> StrictJson::items() const {
  std::vector<StrictJson> found;
  std::string_view rest = is_list() || text_.starts_with('{') ? text_.substr(1) : "";
  std::string_view from_item = rest;
  for (int depth = 0; !rest.empty();) {
    const std::string_view token = take_json_token(rest);
    if (depth == 0 && (token == "," || token == ":" || rest.empty())) {
      const std::string_view item = trim(from_item.substr(0, from_item.size() - rest.size() - 1));
      if (!item.empty()) {
        found.push_back(StrictJson(item));
      }
      from_item = rest;
    }
    depth += token == "[" || token == "{" ? 1 : 0;
    depth -= token == "]" || token == "}" ? 1 : 0;
  }
  return found;
}

}  // namespace floodit::detail
