#include "formats/detect/size_line.hpp"

#include <algorithm>
#include <set>

#include "board/remark.hpp"
#include "formats/text.hpp"

namespace floodit::detail {
namespace {

/// One or two numbers that are sides of a board, or else none.
std::vector<std::size_t> sides_in(std::string text) {
  constexpr std::string_view times = "×";
  if (const std::size_t at = text.find(times); at != std::string::npos) {
    text.replace(at, times.size(), " ");
  } else if (const std::size_t letter = text.find_first_of("xX"); letter != std::string::npos) {
    text[letter] = ' ';
  }
  std::vector<std::size_t> sides;
  for (const std::string_view field : split_fields(text)) {
    const auto side = static_cast<std::size_t>(to_int(field).value_or(0));
    if (side == 0 || side > max_cells || sides.size() == 2) {
      return {};
    }
    sides.push_back(side);
  }
  return sides;
}

}  // namespace

std::optional<SizeLine> find_size_line(Lines& lines) {
  constexpr std::size_t longest = 4096;
  const std::string& text = lines.peek()->text;
  if (text.size() > longest) {
    return std::nullopt;
  }
  const std::vector<std::size_t> sides = sides_in(text);
  std::size_t ahead = 0;
  const auto next_row = [&] {
    for (++ahead; lines.peek(ahead) != nullptr && lines.peek(ahead)->blank();) {
      ++ahead;
    }
    return lines.peek(ahead);
  };
  const Line* row = sides.empty() ? nullptr : next_row();
  if (row == nullptr || sides.front() > max_cells / sides.back()) {
    return std::nullopt;
  }
  SizeLine found{.style = RowStyle::of(row->text)};
  const std::size_t width = found.style.split(row->text).size();
  if (width != sides.front() && width != sides.back()) {
    return std::nullopt;
  }
  found.rows = width == sides.back() ? sides.front() : sides.back();
  const std::vector<std::string> own = found.style.split(text);
  found.fits_as_row = own.size() == width && RowStyle::of(text).kind == found.style.kind;
  std::set<std::string> unseen(own.begin(), own.end());
  for (std::size_t count = 0; count < found.rows; ++count) {
    row = count == 0 ? row : next_row();
    const auto cells = row == nullptr ? std::vector<std::string>() : found.style.split(row->text);
    if (cells.size() != width) {
      return std::nullopt;
    }
    std::erase_if(unseen, [&](const std::string& cell) {
      return std::find(cells.begin(), cells.end(), cell) != cells.end();
    });
  }
  found.has_their_colors = unseen.empty();
  // Only these cases need the next line, which a judge may not send before it has an answer.
  const bool may_wait = found.fits_as_row || sides.size() == 2;
  found.is_all_of_block =
      may_wait && (lines.peek(ahead + 1) == nullptr || lines.peek(ahead + 1)->blank());
  const bool is_row = found.fits_as_row && (sides.size() == 1 || !found.is_all_of_block);
  return is_row ? std::nullopt : std::optional(found);
}

std::optional<std::size_t> take_size_line(Lines& lines, const ReadOptions& options,
                                          std::vector<Remark>& doubts) {
  const std::optional<SizeLine> found = find_size_line(lines);
  const bool guesses = options.format == "auto";
  if (!found || (found->fits_as_row && !guesses) ||
      (lines.peek(1)->blank() && options.split_at_blank_rows.value_or(!guesses))) {
    return std::nullopt;
  }
  const std::string line = "line " + std::to_string(lines.peek()->number);
  if (found->fits_as_row && found->has_their_colors) {
    doubts.push_back(says(line + " was taken as cells; remove it if it is the board's size"));
    return std::nullopt;
  }
  if (found->fits_as_row && !has_letter(lines.peek()->text)) {
    doubts.push_back({{line + " was taken as the board's size; "},
                      advice("format", found->style.kind == RowStyle::delimited ? "csv" : "grid"),
                      {" takes it as cells"}});
  }
  lines.take();
  return found->rows;
}

}  // namespace floodit::detail
