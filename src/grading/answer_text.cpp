#include "grading/answer_text.hpp"

#include <algorithm>
#include <floodit/formats.hpp>
#include <stdexcept>

#include "board/color_finder.hpp"
#include "board/replay.hpp"
#include "formats/text.hpp"
#include "grading/json_answer.hpp"

namespace floodit::detail {
namespace {

using TextKind = AnswerText::Kind;

bool has_any(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

/// `words` are in lower case, between single blanks.
bool is_among(std::string_view word, std::string_view words) {
  return has_letter(word) && is_one_of(decomposed(word, Case::lowered), words);
}

/// Their dashes do not stand between moves.
bool is_date_or_negative(std::string_view word) {
  const Tokens pieces = split_at(word, '-');
  return (pieces.size() == 2 && pieces[0].empty() && to_int(pieces[1])) ||
         (pieces.size() == 3 && all_numbers(pieces) &&
          (pieces[0].size() == 4 || pieces[2].size() == 4));
}

/// Finds the moves among other words. A word that is a colour is never taken for a remark.
class MoveSifter {
 public:
  explicit MoveSifter(const Board& board) : board_(board), colors_(ColorFinder::of(board)) {}

  /// Whether it is moves, or so nearly that the rest must be slips.
  [[nodiscard]] bool is_mostly_moves(std::string_view text) const {
    Tokens words = move_words(text);
    if (words.size() > 1 && as_count(words[0]) && !is_move(words[0])) {
      words.erase(words.begin());
    }
    const auto moves = static_cast<std::size_t>(
        std::count_if(words.begin(), words.end(), [&](auto word) { return is_move(word); }));
    const bool are_short =
        std::all_of(words.begin(), words.end(), [](auto word) { return word.size() <= 2; });
    return 2 * moves > words.size() || (are_short && all_numbers(words)) ||
           reads_as_moves(board_, text);
  }

  [[nodiscard]] bool begins_with_moves(std::string_view text) const {
    const std::string plain = without_arrows(text);
    const Tokens words = move_words(plain);
    return is_move(text) ||
           (!words.empty() && (is_move(words[0]) || reads_as_moves(board_, words[0])));
  }

  /// The parts between colons and equals signs, each without its arrows and remarks.
  [[nodiscard]] std::vector<std::string> parts(std::string_view text) const {
    const std::string plain = without_arrows(without_brackets(text));
    std::vector<std::string> found(1);
    bool in_remark = false;
    const Tokens words = split_words(plain);
    for (std::size_t at = 0; at < words.size(); ++at) {
      const std::string_view word = words[at];
      const std::string_view next = at + 1 < words.size() ? words[at + 1] : "";
      if (word == ":") {
        found.emplace_back();
        in_remark = false;
      } else if ((word.starts_with('#') || word.starts_with("//")) && !is_move(word)) {
        break;
      } else if (!found.back().empty() && is_among(word, units) && !is_move(word)) {
        in_remark = in_remark || !as_count(found.back());
      } else {
        in_remark = in_remark || (!found.back().empty() && begins_remark(word, next));
        found.back() += in_remark ? "" : (found.back().empty() ? "" : " ") + std::string(word);
      }
    }
    return found;
  }

 private:
  static constexpr std::string_view units = "move moves moves, step steps steps,";

  [[nodiscard]] bool is_move(std::string_view word) const {
    const Tokens fields = split_fields(word);
    return colors_.find(word) || (fields.size() == 1 && colors_.find(fields[0])) ||
           colors_.find(word.substr(0, word.rfind('@')));
  }

  [[nodiscard]] bool begins_remark(std::string_view word, std::string_view next) const {
    const bool is_figure = has_any(word.substr(0, 1), "0123456789");
    if (is_figure && (is_among(next, units) || is_among(next, "s ms sec seconds nodes states"))) {
      return !is_move(next);
    }
    const bool is_marked = is_figure ? word.ends_with('s') || has_any(word, ".")
                                     : next == ":" || is_among(word, "in time took optimal done");
    return is_marked && !is_move(word) && !reads_as_moves(board_, word);
  }

  /// The bytes of the arrow, dash or emphasis that it begins with, or of a full stop; else 0.
  [[nodiscard]] std::size_t mark_size(std::string_view rest) const {
    for (const std::string_view mark :
         {"->", "=>", "\u2192", "\u21D2", "\u2013", "\u2014", "\u2022", "-", ">", "|", "*", "`"}) {
      if (rest.starts_with(mark) && !colors_.as_written(mark)) {
        return mark.size();
      }
    }
    return rest == "." ? 1 : 0;
  }

  /// Drops what is in them too, unless that is the moves.
  [[nodiscard]] std::string without_brackets(std::string_view text) const {
    std::string plain;
    for (std::size_t close = 0; (close = text.find_first_of(")]")) < text.size();) {
      const std::size_t open = std::min(close, text.substr(0, close).find_last_of("(["));
      if (open == close || trim(text.substr(0, open)).ends_with('@')) {
        plain += text.substr(0, close + 1);
      } else {
        const std::string inside = without_arrows(text.substr(open + 1, close - open - 1));
        const bool is_list = text[open] == '[' || move_words(inside).size() > 1;
        plain += std::string(text.substr(0, open)) + " ";
        plain += is_list && !inside.empty() && is_mostly_moves(inside) ? inside + " " : "";
      }
      text.remove_prefix(close + 1);
    }
    return plain + std::string(text);
  }

  /// Also sets colons and equals signs apart, as colons.
  [[nodiscard]] std::string without_arrows(std::string_view text) const {
    std::string plain;
    for (std::string_view word : split_words(text)) {
      const bool is_whole = colors_.find(word) || is_date_or_negative(word);
      while (!is_whole && !word.empty()) {
        const std::size_t mark = mark_size(word);
        plain += mark > 0 ? " " : (has_any(word.substr(0, 1), ":=") ? " : " : word.substr(0, 1));
        word.remove_prefix(std::max<std::size_t>(mark, 1));
      }
      plain += std::string(word) + " ";
    }
    return plain;
  }

  const Board& board_;
  const ColorFinder& colors_;
};

bool has_count_caption(std::string_view text) {
  const Tokens words = split_words(text.substr(0, text.find_first_of(":=")));
  const auto has = [&](std::string_view names) {
    return std::any_of(words.begin(), words.end(),
                       [&](auto word) { return is_among(word, names); });
  };
  return has("answer count length minimum moves optimal optimum result solution steps") &&
         !has("total average");
}

/// `red blue (2 moves)` and `[1]` have no label, but `1. 2 3` has, though it would pass for moves.
bool is_label_a_move(const Board& board, const AnswerLine& line) {
  const std::string_view first = split_words(line.text).front();
  if (!line.label->word.empty() || first.starts_with('#')) {
    return MoveSifter(board).begins_with_moves(first) || reads_as_moves(board, line.text);
  }
  return ColorFinder::of(board).as_written(first) ||
         (line.label->end == line.text.size() && reads_as_moves(board, line.text));
}

/// Takes the longest part that is moves or a number. Of several numbers it takes the first.
AnswerText sifted(const Board& board, const std::string& text, const AnswerLabel* label) {
  const MoveSifter sifter(board);
  const std::vector<std::string> parts = sifter.parts(text);
  const std::string* best = nullptr;
  std::size_t most = 0;
  for (const std::string& part : parts) {
    const std::size_t size = 2 * move_words(part).size() - (as_count(part) ? 1 : 0);
    if (size > most && (as_count(part) || sifter.is_mostly_moves(part))) {
      best = &part;
      most = size;
    }
  }
  if (best == nullptr) {
    const bool is_prose = parts.size() == 1 && !parts[0].empty();
    return {is_prose ? TextKind::prose : TextKind::remark, is_prose ? parts[0] : "", false, label};
  }
  const bool is_aside = best != parts.data() && most <= 2 && !has_any(*best, "@");
  return {is_aside ? TextKind::aside : TextKind::answer, *best, false, label,
          is_aside && has_count_caption(text)};
}

}  // namespace

Tokens move_words(std::string_view text) {
  return has_any(text, "@") ? split_words(text) : split_fields(text);
}

bool reads_as_moves(const Board& board, std::string_view text) {
  try {
    static_cast<void>(read_taps(board, text));
    return true;
  } catch (const InputError&) {
    return false;
  }
}

std::string fault_in(const Board& board, const std::vector<Tap>& moves) {
  try {
    const Verdict verdict = Replayed(board, moves).verdict();
    const char* flaw = board.rules().free ? " of another colour than the rest" : " not flooded";
    return verdict.solved() ? ""
                            : counted(verdict.cells_left, "cell") +
                                  (board.rules().goal ? " not in the goal's colour" : flaw) +
                                  " after " + counted(moves.size(), "move");
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
}

std::optional<int> as_count(std::string_view text) {
  text = as_whole_number(trim(text));
  return text.size() > 7 || (text.size() > 1 && text[0] == '0') ? std::nullopt : to_int(text);
}

AnswerText answer_text(const Board& board, const AnswerLine& line) {
  const std::string_view whole = trim(line.text);
  const AnswerLabel* label = line.label ? &*line.label : nullptr;
  // A spreadsheet's empty row is commas, but so may colours be.
  if (whole.empty() || (line.blank() && !ColorFinder::of(board).find(whole.substr(0, 1)))) {
    return {line.error.empty() ? TextKind::blank : TextKind::answer};
  }
  if (is_json_answer(board, whole)) {
    const bool is_answer = label != nullptr || whole.find("\"moves\"") != std::string_view::npos;
    return {is_answer ? TextKind::answer : TextKind::prose, std::string(whole), true, label};
  }
  if (label != nullptr && is_label_a_move(board, line)) {
    label = nullptr;
  }
  const std::string_view body =
      trim(std::string_view(line.text).substr(label != nullptr ? label->end : 0));
  constexpr std::size_t longest_sifted = std::size_t{1} << 16U;
  if (body.size() > longest_sifted || (!body.empty() && reads_as_moves(board, body))) {
    return {TextKind::answer, std::string(body), false, label};
  }
  return sifted(board, tidied(std::string(body)), label);
}

}  // namespace floodit::detail
