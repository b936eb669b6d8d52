#include "formats/kinds/literal.hpp"

#include <algorithm>
#include <floodit/formats.hpp>

#include "formats/text.hpp"

namespace floodit::detail {
namespace {

constexpr int deepest = 16;
constexpr std::size_t most_values = 8 * max_cells;
/// The edges of the largest rectangle.
constexpr std::size_t most_items = 2 * max_cells;

using Mark = Literal::Mark;

bool is_mark(char byte) { return static_cast<Mark>(byte) >= Mark::word; }

}  // namespace

Literal::Literal(const char* at, std::size_t line) : at_(at), line_(line) {
  for (; mark() == Mark::line_end; ++at_) {
    ++line_;
  }
}

bool Literal::is_null() const {
  return mark() == Mark::word && (text() == "null" || text() == "None");
}

std::string_view Literal::text() const {
  std::size_t size = 0;
  while (!is_mark(at_[size + 1])) {
    ++size;
  }
  return {at_ + 1, size};
}

std::optional<Literal> Literal::unless_closing() const {
  return mark() == Mark::close ? std::nullopt : std::optional(*this);
}

std::optional<Literal> Literal::first() const {
  return is_scalar() ? std::nullopt : Literal(at_ + 1, line_).unless_closing();
}

std::optional<Literal> Literal::next() const {
  const char* at = at_ + 1 + text().size();
  std::size_t line = line_;
  for (int depth = is_scalar() ? 0 : 1; depth > 0; ++at) {
    const auto passed = static_cast<Mark>(*at);
    depth += passed == Mark::list || passed == Mark::object ? 1 : 0;
    depth -= passed == Mark::close ? 1 : 0;
    line += passed == Mark::line_end ? 1 : 0;
  }
  return Literal(at, line).unless_closing();
}

std::optional<std::pair<Literal, Literal>> Literal::pair() const {
  const std::optional<Literal> one = first_item();
  const std::optional<Literal> other = one ? one->next() : std::nullopt;
  return one && other && !other->next() ? std::optional(std::pair(*one, *other)) : std::nullopt;
}

std::optional<Literal> Literal::find(std::string_view key) const {
  std::optional<Literal> found;
  for_each_member([&](std::string_view name, const Literal& value) {
    found = !found && name == key && !value.is_null() ? value : found;
  });
  return found;
}

std::string_view as_scalar(const Literal& value, std::string_view what) {
  if (!value.is_scalar()) {
    throw InputError(value.line(), "expected " + std::string(what) + ", found a list or an object");
  }
  return value.text();
}

int as_number(const Literal& value, std::string_view what) {
  const auto parsed = to_int(as_whole_number(as_scalar(value, what)));
  if (!parsed) {
    throw unexpected_text(value.line(), what, value.text());
  }
  return *parsed;
}

bool flag_or(const std::optional<Literal>& value, const std::string& name, bool otherwise) {
  if (value && !as_flag(*value)) {
    throw InputError(value->line(), "expected true or false for " + name);
  }
  return value ? as_flag(*value) == true : otherwise;
}

std::optional<Literal> first_of_list(const Literal& value, std::string_view what) {
  if (!value.is_list()) {
    throw InputError(value.line(), "expected a list of " + std::string(what));
  }
  return value.first();
}

std::optional<bool> as_flag(const Literal& value) {
  const std::string_view text = value.text();
  const bool yes = text == "true" || text == "True";
  return yes || text == "false" || text == "False" ? std::optional(yes) : std::nullopt;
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
  tape_.clear();
  const std::size_t first_line = line_.number;
  read_value(lines, 0);
  write(Mark::close);
  return Literal(tape_.data(), first_line);
}

std::string_view LiteralReader::unread() const {
  std::string_view rest = std::string_view(line_.text).substr(std::min(at_, line_.text.size()));
  rest = rest.substr(0, rest.find_first_of("[{#"));
  take_run(rest, " \t,;)\"'");
  return rest.starts_with("dtype") || rest.starts_with("//") ? std::string_view() : trim(rest);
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
    tape_.append(lines.peek()->number - line_.number, static_cast<char>(Mark::line_end));
    line_ = lines.take();
    at_ = 0;
  }
}

// NOLINTNEXTLINE(misc-no-recursion): at most `deepest` deep.
void LiteralReader::read_value(Lines& lines, int depth) {
  const char first = peek(lines);
  if (depth > deepest) {
    fail("this is too deeply nested to be a board");
  }
  if (++values_ > most_values) {
    fail("this is too large: the limit is " + std::to_string(most_values) + " values");
  }
  if (first == 0) {
    fail("a bracket is never closed");
  }
  const std::size_t bracket = std::string_view("[({").find(first);
  if (bracket == std::string_view::npos) {
    first == '"' || first == '\'' ? read_string() : read_word();
    return;
  }
  write(first == '{' ? Mark::object : Mark::list);
  ++at_;
  for (std::size_t items = 1; peek(lines) != std::string_view("])}")[bracket]; ++items) {
    if (items > most_items) {
      fail("this list is too large: the limit is " + std::to_string(most_items) + " items");
    }
    read_value(lines, depth + 1);
    const bool after_key = first == '{' && items % 2 == 1;
    if (peek(lines) == (after_key ? ':' : ',')) {
      ++at_;
    } else if (after_key) {
      fail("expected ':' after a key");
    }
  }
  ++at_;
  write(Mark::close);
}

void LiteralReader::read_word() {
  const std::string_view rest = std::string_view(line_.text).substr(at_);
  const std::string_view word = rest.substr(0, rest.find_first_of(" \t,:[](){}\"'#"));
  if (word.empty()) {
    fail("a value is missing before " + in_quotes(rest.substr(0, 1)));
  }
  if (word == "...") {
    fail("the list was shortened with '...' when it was printed");
  }
  write(Mark::word);
  tape_ += word;
  at_ += word.size();
}

void LiteralReader::read_string() {
  write(Mark::string);
  for (const char quote = line_.text[at_++]; at_ < line_.text.size();) {
    const char next = line_.text[at_++];
    if (next == quote) {
      return;
    }
    if (next != '\\' || at_ == line_.text.size()) {
      tape_ += next;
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
    tape_ += *escaped;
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
