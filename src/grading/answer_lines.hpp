// The lines of a file of answers, as far as they can be understood without a board.
#pragma once

#include <deque>
#include <floodit/error.hpp>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/lines.hpp"

namespace floodit::detail {

/// How many lines are searched for the next answer, or for the next label.
inline constexpr std::size_t answer_reach = 256;

/// What may number an answer: `Board 3:`, `3.`, or JSON's "board".
struct AnswerLabel {
  /// In lower case. Empty for a bare number, and "{" for JSON.
  std::string word;
  std::size_t number = 0;
  /// Where the rest of the line begins.
  std::size_t end = 0;
};

/// A line, or a JSON value however many lines it shares or takes.
struct AnswerLine : Line {
  std::optional<AnswerLabel> label = std::nullopt;
  /// Why the file ends here, if it could be read no further.
  Remark error = {};
  bool is_taken = false;
};

/// Reads no further than it is asked to, and keeps what it has read.
class AnswerLines {
 public:
  explicit AnswerLines(std::istream& input) : decoder_(input) {}

  /// Counted from 0; null past the end.
  AnswerLine* at(std::size_t place);
  /// Lets go of that line if it is the last read, and returns whether it did.
  bool drop(std::size_t place);

  [[nodiscard]] bool is_cut_short() const {
    return !lines_.empty() && !lines_.back().error.empty();
  }

  /// The place of the first line with that label.
  std::optional<std::size_t> find(const std::string& word, std::size_t number);
  /// The words of the labels near the top.
  std::vector<std::string> label_words();
  /// Whether the word has been seen to count from 1, which that of a title does not.
  [[nodiscard]] bool is_numbering(const std::string& word) const;

 private:
  struct Series {
    std::map<std::size_t, std::size_t> places;
    std::size_t newest = 0;
  };

  std::optional<Line> next_line();
  bool read_more();
  void add_json(Line line);
  void add(Line line);

  Decoder decoder_;
  std::optional<Line> put_back_;
  bool ended_ = false;
  std::deque<AnswerLine> lines_;
  std::map<std::string, Series> series_;
};

}  // namespace floodit::detail
