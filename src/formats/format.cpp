#include "formats/format.hpp"

#include <algorithm>
#include <array>

#include "base/remark.hpp"
#include "base/spelling.hpp"
#include "formats/kinds/json_game.hpp"
#include "formats/text.hpp"

namespace floodit::detail {

std::span<const Format* const> all_formats() {
  static constexpr std::array formats = {
      &kami_format,    &tatham_format, &colorfill_format, &openflood_format,
      &kami2_format,   &json_format,   &link_format,      &aoj_format,
      &counted_format, &poj_format,    &puchert_format,   &header_format,
      &line_format,    &grid_format,   &csv_format,       &image_format};
  return formats;
}

void ask(Remark doubt, std::size_t line) {
  const auto has = [&](auto test) { return std::any_of(doubt.begin(), doubt.end(), test); };
  const bool has_choices = has([](const Phrase& phrase) { return !phrase.reading.empty(); });
  if (!has([](const Phrase& phrase) { return phrase.option == "guess"; })) {
    Phrase guess = advice("guess", "true");
    guess.reading = has_choices ? "" : "the board as it is written";
    doubt.insert(doubt.end(),
                 {{"; "}, guess, {has_choices ? " takes the first" : " reads it as it is"}});
  }
  throw Remarked<InputError>(doubt, line);
}

const std::string& Spelled::cell(std::size_t index) const {
  static const std::string wall_name = ReadOptions().wall;
  return board.cells()[index] == wall ? wall_name : names[board.cells()[index]];
}

std::string Spelled::rows(std::string_view between_cells, std::string_view after_row) const {
  std::string text;
  for (std::size_t index = 0; index < board.cells().size(); ++index) {
    text += cell(index);
    text +=
        (index + 1) % static_cast<std::size_t>(board.columns()) == 0 ? after_row : between_cells;
  }
  return text;
}

bool reads_back(std::string_view text, const Board& board) {
  try {
    const std::vector<Puzzle> read = read_boards(text, {.free = true});
    return read.size() == 1 && read[0].board.rows() == board.rows() &&
           read[0].board.columns() == board.columns();
  } catch (const InputError&) {
    return false;
  }
}

std::vector<std::string> color_names(const Board& board) {
  std::vector<std::string> names;
  names.reserve(board.color_count());
  for (Color color = 0; color < board.color_count(); ++color) {
    names.push_back(board.color_name(color));
  }
  return names;
}

std::vector<bool> colors_in_use(const Board& board) {
  std::vector<bool> used(board.color_count());
  for (const Color color : board.cells()) {
    if (color != wall) {
      used[color] = true;
    }
  }
  return used;
}

bool is_digit_name(std::string_view name) { return name.size() == 1 && is_number(name); }

bool is_json_name(std::string_view name) {
  return !name.empty() && without_line_ends(name) == name &&
         name.find('\0') == std::string_view::npos;
}

bool is_plain_name(std::string_view name) {
  const auto is_plain = [](char c) {
    return static_cast<unsigned char>(c) > ' ' &&
           std::string_view(",;\"'[]{}()`\x7F").find(c) == std::string_view::npos;
  };
  // A first line that begins "sep=" tells a spreadsheet its delimiter.
  return name.find_first_not_of('#') != std::string_view::npos && !name.starts_with("sep=") &&
         std::string_view("=+-@").find(name[0]) == std::string_view::npos &&
         std::all_of(name.begin(), name.end(), is_plain);
}

}  // namespace floodit::detail
