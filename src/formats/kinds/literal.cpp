#include "formats/kinds/literal.hpp"

#include <algorithm>
#include <floodit/formats.hpp>

#include "formats/text.hpp"

namespace floodit::detail {
namespace {

constexpr int deepest = 16;
constexpr std::size_t most_values = 8 * max_cells;

}  // namespace

const Literal* Literal::find(std::string_view key) const {
  for (std::size_t item = 0; kind == object && item + 1 < items.size(); item += 2) {
    if (items[item].text == key && !items[item + 1].is_null()) {
      return &items[item + 1];
    }
  }
  return nullptr;
}

std::optional<Literal> LiteralReader::next(Lines& lines) {
  // Whatever follows a value on its line, such as NumPy's dtype, is no board.
  for (at_ = line_.text.find_first_of("[{", at_); at_ == std::string::npos;) {
    if (lines.peek_filled() == nullptr) {
      return std::nullopt;
    }
    const bool is_first = line_.number == 0 || values_ == 0;
    line_ = lines.take();
    const std::string_view text = trim(line_.text);
    at_ = text.starts_with("((") ? line_.text.find('(') : line_.text.find_first_of("[{");
    if (text.starts_with('#') || text.starts_with("//")) {
      at_ = std::string::npos;
    } else if (at_ == std::string::npos && !text.starts_with(')') &&
               !(is_first && has_letter(text))) {
      fail("expected a list or an object, found " + in_quotes(text));
    }
  }
  values_ = 0;
  return read_value(lines, 0);
}

void LiteralReader::recover(Lines& lines) {
  at_ = std::string::npos;
  while (lines.peek() != nullptr && !lines.peek()->text.starts_with('{') &&
         !lines.peek()->text.starts_with("[[")) {
    lines.take();
  }
}

char LiteralReader::peek(Lines& lines) {
  for (;;) {
    at_ = line_.text.find_first_not_of(" \t", at_);
    if (at_ != std::string::npos && line_.text[at_] != '#' &&
        line_.text.compare(at_, 2, "//") != 0) {
      return line_.text[at_];
    }
    // In JSON Lines, a line that was cut short must not swallow the next.
    if (lines.peek() == nullptr ||
        (line_.text.starts_with("{\"") && lines.peek()->text.starts_with("{\""))) {
      return 0;
    }
    line_ = lines.take();
    at_ = 0;
  }
}

// NOLINTNEXTLINE(misc-no-recursion): at most `deepest` deep.
Literal LiteralReader::read_value(Lines& lines, int depth) {
  const char first = peek(lines);
  if (depth > deepest || ++values_ > most_values) {
    fail("this is too large or too deeply nested to be a board");
  }
  Literal value{.line = static_cast<std::uint32_t>(line_.number)};
  if (first == '"' || first == '\'') {
    value.kind = Literal::string;
    value.text = read_string();
    return value;
  }
  const std::size_t bracket = std::string_view("[({").find(first);
  if (bracket == std::string_view::npos) {
    const std::size_t end =
        std::min(line_.text.size(), line_.text.find_first_of(" \t,:[](){}\"'#", at_));
    if (first == 0 || end == at_) {
      fail(first == 0 ? "a bracket is never closed"
                      : "a value is missing before " + in_quotes({&first, 1}));
    }
    value.text = line_.text.substr(at_, end - at_);
    at_ = end;
    if (value.text == "...") {
      fail("the list was shortened with '...' when it was printed");
    }
    return value;
  }
  value.kind = first == '{' ? Literal::object : Literal::list;
  for (++at_; peek(lines) != std::string_view("])}")[bracket];) {
    value.items.push_back(read_value(lines, depth + 1));
    const bool after_key = value.kind == Literal::object && value.items.size() % 2 == 1;
    if (peek(lines) == (after_key ? ':' : ',')) {
      ++at_;
    } else if (after_key) {
      fail("expected ':' after a key");
    }
  }
  ++at_;
  return value;
}

std::string LiteralReader::read_string() {
  std::string text;
  for (const char quote = line_.text[at_++]; at_ < line_.text.size();) {
    const char next = line_.text[at_++];
    if (next == quote) {
      return text;
    }
    if (next != '\\' || at_ == line_.text.size()) {
      text += next;
      continue;
    }
    std::u16string units(1, read_escape());
    for (; line_.text.compare(at_, 2, "\\u") == 0; units += read_escape()) {
      ++at_;
    }
    const std::optional<std::string> escaped = to_utf8(units);
    if (!escaped) {
      fail("a string has half a character as an escape");
    }
    text += *escaped;
  }
  fail("a quote is never closed");
}

char16_t LiteralReader::read_escape() {
  const char letter = line_.text[at_++];
  if (const std::size_t simple = std::string_view("\"'\\/bfnrt").find(letter);
      simple != std::string_view::npos) {
    return static_cast<char16_t>(std::string_view("\"'\\/\b\f\n\r\t")[simple]);
  }
  const std::string code = line_.text.substr(at_, 4);
  if (letter != 'u' || code.size() != 4 ||
      code.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos || code == "0000") {
    fail("a string has a bad escape");
  }
  at_ += code.size();
  return static_cast<char16_t>(std::stoul(code, nullptr, 16));
}

void LiteralReader::fail(const std::string& cause) const { throw InputError(line_.number, cause); }

}  // namespace floodit::detail
