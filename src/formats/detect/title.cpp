#include "formats/detect/title.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "board/color_name.hpp"
#include "board/remark.hpp"
#include "formats/rows.hpp"
#include "formats/text.hpp"

namespace floodit::detail {
namespace {

/// A sample of the rows under a possible title.
struct Body {
  Body(Lines& lines, std::size_t ahead) {
    constexpr std::size_t sample = 8;
    for (const Line* line = nullptr; rows < sample && (line = lines.peek(ahead)) != nullptr;
         ++ahead) {
      if (line->blank() && (rows > 1 || (rows == 1 && has_letters))) {
        break;
      }
      if (line->blank()) {
        continue;
      }
      const RowStyle own = RowStyle::of(line->text);
      const std::vector<std::string> row = own.split(line->text);
      if (row.size() > width) {
        style = own;
        width = row.size();
      }
      for (const std::string& cell : row) {
        names.insert(color_key(cell));
      }
      if (own.kind == RowStyle::characters) {
        whole_lines.insert(color_key(trim(line->text)));
      }
      has_letters |= has_letter(line->text);
      cells += row.size();
      ++rows;
    }
  }

  RowStyle style;
  std::set<std::string> names;
  /// Each may be the one cell of its row.
  std::set<std::string> whole_lines;
  std::size_t rows = 0;
  std::size_t cells = 0;
  std::size_t width = 0;
  bool has_letters = false;
};

bool reads_as_prose(std::string_view text) {
  const Tokens words = split_fields(text);
  return std::any_of(words.begin(), words.end(), [](std::string_view word) {
    return word.size() >= 3 && has_letter(word.substr(0, 1)) && has_letter(word.substr(1, 1)) &&
           has_letter(word.substr(2, 1));
  });
}

/// A title is text whose words are not the board's colours. A short or long first row in the
/// board's own colours is no title, and stays to be reported.
bool is_title(std::string_view text, const Body& body) {
  const Tokens words = split_fields(text);
  const bool is_commented_row =
      !text.starts_with('#') && !has_letter(text.substr(0, text.find('#')));
  if (body.rows == 0 || is_commented_row ||
      2 * std::set(words.begin(), words.end()).size() <= words.size()) {
    return false;
  }
  const auto is_color = [&](std::string_view word) {
    return has_letter(word) && word.size() > 1 &&
           (body.names.contains(color_key(word)) || body.whole_lines.contains(color_key(word)));
  };
  const bool may_be_a_line_board = words.size() == 1 && body.rows == 1 && square_side(text.size());
  if (may_be_a_line_board || std::all_of(words.begin(), words.end(), is_color)) {
    return false;
  }
  if (body.style.kind == RowStyle::characters && RowStyle::of(text).kind == RowStyle::words &&
      reads_as_prose(text) && body.width > 1) {
    return true;
  }
  const std::vector<std::string> cells = body.style.split(text);
  const auto foreign = static_cast<std::size_t>(
      std::count_if(cells.begin(), cells.end(), [&](const std::string& cell) {
        return cell.empty() || !body.names.contains(color_key(cell));
      }));
  const bool repeats_colors = 2 * body.names.size() <= body.cells;
  if (cells.size() == body.width) {
    const bool all_lettered = std::all_of(cells.begin(), cells.end(), [](const std::string& cell) {
      return cell.empty() || has_letter(cell);
    });
    return foreign == cells.size() && all_lettered && repeats_colors && body.rows > 1 &&
           (!body.has_letters || body.style.kind == RowStyle::delimited);
  }
  return 2 * foreign >= cells.size() && reads_as_prose(text) &&
         (!body.has_letters || repeats_colors || body.style.kind != RowStyle::characters);
}

/// Whether the cells from `first` on make a row in the body's colours, but for one at most.
bool has_row_at(const std::vector<std::string>& cells, std::size_t first, const Body& body) {
  const auto is_alphanumeric = [&](std::size_t at) {
    return at < cells.size() && (has_letter(cells[at]) || is_number(cells[at]));
  };
  const std::size_t end = first + body.width;
  const bool within_word = body.style.kind == RowStyle::characters &&
                           (is_alphanumeric(end) || (first > 0 && is_alphanumeric(first - 1)));
  if (body.width < 2 || cells.size() == body.width || end > cells.size() || within_word) {
    return false;
  }
  std::size_t foreign = 0;
  for (std::size_t at = first; at < end; ++at) {
    foreign += body.names.contains(color_key(cells[at])) ? 0U : (is_alphanumeric(at) ? 1U : 2U);
  }
  return foreign <= (body.width > 2 ? 1 : 0);
}

bool has_row_inside(const std::vector<std::string>& cells, const Body& body) {
  for (std::size_t first = 1; first < cells.size(); ++first) {
    if (has_row_at(cells, first, body)) {
      return true;
    }
  }
  return false;
}

bool mentions_a_rule(std::string_view text) {
  constexpr std::array<std::string_view, 18> rules = {
      "hex",        "hexagons",  "hexagonal", "wrap",      "wrapped",  "torus",
      "neighbours", "neighbors", "diagonal",  "diagonals", "start",    "goal",
      "target",     "walls",     "free",      "kami",      "triangle", "triangles"};
  std::string spaced = color_key(text);
  std::replace_if(
      spaced.begin(), spaced.end(), [](char c) { return c == ':' || c == '='; }, ' ');
  const Tokens words = split_fields(spaced);
  return std::find_first_of(words.begin(), words.end(), rules.begin(), rules.end()) != words.end();
}

void take_heading_line(Lines& lines, bool may_be_cells, std::vector<Remark>& doubts) {
  const Line line = lines.take();
  if (!line.blank() && (may_be_cells || mentions_a_rule(line.text))) {
    doubts.push_back(
        says("line " + std::to_string(line.number) + ", " + in_quotes(line.text) +
             ", was taken as a heading, " +
             (may_be_cells ? "not as cells" : "and no rule that it names was applied")));
  }
}

/// Takes the lines up to `last`, which are all headings above the body.
void take_title(Lines& lines, std::size_t last, const Body& body, std::vector<Remark>& doubts) {
  const bool apart = lines.peek(last + 1)->blank();
  for (std::size_t taken = 0; taken <= last; ++taken) {
    const std::string& text = lines.peek()->text;
    const std::vector<std::string> cells = body.style.split(text);
    if (!apart && has_row_at(cells, 0, body)) {
      const Line line = lines.take();
      throw InputError(line.number, in_quotes(trim(line.text)) +
                                        " is a row with a note beside it; remove the note");
    }
    const bool may_be_row = cells.size() == body.width || apart || split_fields(text).size() == 1;
    take_heading_line(lines, (taken == last && may_be_row) || has_row_inside(cells, body), doubts);
  }
}

}  // namespace

void take_heading(Lines& lines, std::size_t count, std::vector<Remark>& doubts) {
  const auto width_at = [&](std::size_t ahead) {
    return RowStyle::of(lines.peek(ahead)->text).split(lines.peek(ahead)->text).size();
  };
  for (; count > 0; --count) {
    take_heading_line(lines, count > 1 && width_at(0) == width_at(1), doubts);
  }
}

void skip_title(Lines& lines, const ReadOptions& options, std::vector<Remark>& doubts) {
  constexpr std::size_t most_lines = 4;
  constexpr std::size_t longest = 2000;
  if (lines.peek_filled() != nullptr && lines.peek()->text.starts_with("sep=")) {
    lines.take();
  }
  std::vector<std::size_t> lettered;
  for (std::size_t ahead = 0; lettered.size() < most_lines && lines.peek(ahead) != nullptr;
       ++ahead) {
    if (const Line& line = *lines.peek(ahead); !line.blank()) {
      if (!has_letter(line.text) || line.text.size() > longest) {
        break;
      }
      lettered.push_back(ahead);
    }
  }
  for (; !lettered.empty(); lettered.pop_back()) {
    const Body body(lines, lettered.back() + 1);
    const auto heads_body = [&](std::size_t ahead) {
      return is_title(lines.peek(ahead)->text, body);
    };
    // Only the last line may be as wide as the board: more would be a board of their own.
    const auto is_row = [&](std::size_t ahead) {
      return body.style.split(lines.peek(ahead)->text).size() == body.width;
    };
    const auto width_of = [&](std::size_t ahead) {
      return RowStyle::of(lines.peek(ahead)->text).split(lines.peek(ahead)->text).size();
    };
    const Line* below = lines.peek(lettered.back() + 1);
    const bool looks_like_rows =
        lettered.size() > 1 && width_of(lettered[0]) == width_of(lettered[1]);
    const bool own_board =
        below == nullptr || (options.format == "csv" && body.style.kind != RowStyle::delimited) ||
        (below->blank() && (looks_like_rows || options.split_at_blank_rows == true));
    const bool spans_a_gap =
        options.split_at_blank_rows == true && lettered.back() + 1 != lettered.size();
    if (own_board || spans_a_gap || !std::all_of(lettered.begin(), lettered.end(), heads_body) ||
        std::any_of(lettered.begin(), lettered.end() - 1, is_row)) {
      continue;
    }
    take_title(lines, lettered.back(), body, doubts);
    return;
  }
}

}  // namespace floodit::detail
