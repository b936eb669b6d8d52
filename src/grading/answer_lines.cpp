#include "grading/answer_lines.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "formats/text.hpp"
#include "grading/json_answer.hpp"

namespace floodit::detail {
namespace {

bool begins_with_any(std::string_view text, std::string_view characters) {
  return !text.empty() && characters.find(text[0]) != std::string_view::npos;
}

/// Whether what follows a number with no word before it sets it apart from a list of moves.
bool sets_number_apart(std::string_view after) {
  const std::string_view rest = trim(after.substr(std::min<std::size_t>(1, after.size())));
  if (begins_with_any(after, ",;\t|")) {
    const std::size_t next = rest.find(after[0]);
    return next == std::string_view::npos ? split_words(rest).size() > 2 : rest.find('@') < next;
  }
  return begins_with_any(trim(after), ":") ||
         (begins_with_any(after, ".)]") &&
          !rest.substr(0, rest.find_first_of(" \t,")).ends_with(after[0]));
}

std::optional<AnswerLabel> label_on(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  if (trim(text).starts_with('{')) {
    const std::optional<int> board = json_board_number(text);
    return board ? std::optional(AnswerLabel{"{", static_cast<std::size_t>(*board)}) : std::nullopt;
  }
  const std::size_t first = text.find_first_of(digits);
  const std::size_t last = std::min(text.size(), text.find_first_not_of(digits, first));
  const std::string_view before = text.substr(0, first);
  const std::string_view after = text.substr(last);
  if (first > 40 || before.find_first_of(":=@,", before.find_first_not_of('=')) < first ||
      has_letter(after.substr(0, 1)) ||
      (after.starts_with('.') && begins_with_any(after.substr(1), digits))) {
    return std::nullopt;
  }
  std::string word = decomposed(before, Case::lowered);
  std::erase_if(word, [](char c) { return is_ascii({&c, 1}) && !has_letter({&c, 1}); });
  if (word.empty() && !before.ends_with('#') && !sets_number_apart(after)) {
    return std::nullopt;
  }
  const std::optional<int> number = to_int(text.substr(first, last - first));
  const std::size_t end = std::min(text.size(), text.find_first_not_of(" \t:.)]=*|,;", last));
  return number ? std::optional(AnswerLabel{word, static_cast<std::size_t>(*number), end})
                : std::nullopt;
}

/// Whether it opens an object, or a list of objects or of lists. Colours may be brackets too.
bool opens_json(std::string_view text) {
  const auto opens_object = [](std::string_view part) {
    return part == "{" || (part.starts_with('{') && trim(part.substr(1)).starts_with('"'));
  };
  return opens_object(text) || text == "[" || text.starts_with("[[") ||
         (text.starts_with('[') && opens_object(trim(text.substr(1))));
}

/// Follows the brackets of JSON a character at a time.
struct JsonNesting {
  int depth = 0;
  bool in_string = false;
  bool escaped = false;

  void pass(char c) {
    if (in_string) {
      in_string = escaped || c != '"';
      escaped = !escaped && c == '\\';
    } else {
      in_string = c == '"';
      depth += (c == '{' || c == '[' ? 1 : 0) - (c == '}' || c == ']' ? 1 : 0);
    }
  }
};

}  // namespace

AnswerLine* AnswerLines::at(std::size_t place) {
  while (lines_.size() <= place && read_more()) {
  }
  return place < lines_.size() ? &lines_[place] : nullptr;
}

bool AnswerLines::drop(std::size_t place) {
  const bool may_go = place + 1 == lines_.size() && !lines_.back().label;
  if (may_go) {
    lines_.pop_back();
  }
  return may_go;
}

std::optional<std::size_t> AnswerLines::find(const std::string& word, std::size_t number) {
  const Series& series = series_.at(word);
  while (!series.places.contains(number) && lines_.size() < series.newest + answer_reach &&
         read_more()) {
  }
  const auto found = series.places.find(number);
  return found == series.places.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> AnswerLines::label_words() {
  at(answer_reach);
  std::vector<std::string> words;
  words.reserve(series_.size());
  for (const auto& entry : series_) {
    words.push_back(entry.first);
  }
  return words;
}

bool AnswerLines::is_numbering(const std::string& word) const {
  const auto& places = series_.at(word).places;
  return places.contains(1) && places.contains(2);
}

std::optional<Line> AnswerLines::next_line() {
  if (put_back_) {
    return std::exchange(put_back_, std::nullopt);
  }
  std::optional<std::string> text = decoder_.next_line();
  return text ? std::optional(Line{decoder_.count(), std::move(*text)}) : std::nullopt;
}

bool AnswerLines::read_more() {
  if (ended_) {
    return false;
  }
  try {
    std::optional<Line> line = next_line();
    ended_ = !line;
    if (line) {
      opens_json(trim(line->text)) ? add_json(std::move(*line)) : add(std::move(*line));
    }
  } catch (const std::runtime_error& error) {
    // The answers before it still count.
    ended_ = true;
    lines_.push_back({{decoder_.count() + 1, ""}, std::nullopt, remark_of(error)});
  }
  return true;
}

/// Joins the lines of a value, and adds each object or list within a list on its own.
void AnswerLines::add_json(Line line) {
  const bool is_list = trim(line.text).starts_with('[');
  const std::size_t earlier = lines_.size();
  JsonNesting nesting;
  std::string value;
  for (;;) {
    for (const char c : trim(line.text)) {
      const int depth = nesting.depth;
      nesting.pass(c);
      if (is_list && depth == 1 && nesting.depth == 2) {
        value.clear();
      }
      value += c;
      if (is_list && depth == 2 && nesting.depth == 1) {
        add({line.number, std::exchange(value, {})});
      }
    }
    put_back_ = nesting.depth > 0 && !nesting.in_string ? next_line() : std::nullopt;
    // A broken object must not swallow the next answer.
    if (!put_back_ || !begins_with_any(put_back_->text, is_list ? " \t\"]}[{" : " \t\"]}")) {
      break;
    }
    line = *next_line();
  }
  if (lines_.size() == earlier || nesting.depth > 1) {
    add({line.number, std::move(value)});
  }
}

void AnswerLines::add(Line line) {
  std::optional<AnswerLabel> label = label_on(line.text);
  if (label) {
    Series& series = series_[label->word];
    if (series.places.emplace(label->number, lines_.size()).second) {
      series.newest = lines_.size();
    }
  }
  lines_.push_back({std::move(line), std::move(label)});
}

}  // namespace floodit::detail
