#include <algorithm>
#include <set>
#include <utility>

#include "base/spelling.hpp"
#include "board/neighbors.hpp"
#include "formats/format.hpp"

namespace floodit {
namespace {

using detail::Format;
using detail::Spelled;

const Format& writable(const std::string& name) {
  for (const Format* format : detail::all_formats()) {
    if (format->write != nullptr && format->name == name) {
      return *format;
    }
  }
  throw std::invalid_argument(detail::in_quotes(name) +
                              " is not a format that can be written: use " +
                              detail::joined_by(", ", writable_formats()));
}

void require_room(const Format& format, const Board& board) {
  const auto require = [&](bool needed, detail::Holds ability, const char* what) {
    if (needed && (format.holds & ability) == 0) {
      throw std::invalid_argument(what);
    }
  };
  require(board.rules().free, detail::any_rules, "it would lose that the game is free");
  require(board.rules().goal.has_value(), detail::any_rules, "it would lose the goal");
  require(board.rules().best_start, detail::any_rules, "it would lose the choice of start");
  require(board.is_graph(), detail::any_neighbors, "it would lose the graph's edges");
  require(!detail::is_plain(board.neighbors(), board.wraps()), detail::any_neighbors,
          "it would lose which cells are neighbours");
  require(board.start() != Position{}, detail::any_start, "it would lose the start cell");
  require(detail::count_of(board.cells(), wall) > 0, detail::walls, "it would lose the walls");
  require(board.rows() != board.columns(), detail::oblongs, "its boards are square");
}

/// Whether the format can spell the names, and would read them apart. It never sees a spare colour
/// that it cannot hold, so such a name gives way to another's.
bool keeps_names(const Format& format, Spelled& spelled, const std::vector<std::size_t>& cells) {
  std::vector<std::string>& names = spelled.names;
  const auto some_used = static_cast<std::size_t>(
      std::find_if(cells.begin(), cells.end(), [](auto count) { return count > 0; }) -
      cells.begin());
  std::set<std::string> keys;
  for (std::size_t color = 0; color < names.size(); ++color) {
    const std::string& name = names[color];
    const bool exact =
        (format.holds & detail::exact_names) != 0 || (name.size() == 1 && names.size() > 26);
    if (cells[color] == 0 && (format.holds & detail::spare_colors) == 0) {
      names[color] = names.at(some_used);
    } else if (!format.can_spell(name) ||
               name != detail::without_leading_zeros(detail::as_whole_number(name)) ||
               (!exact && !keys.insert(detail::color_key(name)).second)) {
      return false;
    }
  }
  return format.misreads == nullptr || !format.misreads(spelled);
}

/// Gives the colours the format's own names. Spare ones are passed over if there is no room.
void rename_colors(const Format& format, Spelled& spelled, const std::vector<std::size_t>& cells) {
  const std::string_view alphabet = format.alphabet;
  const bool crowded = !alphabet.empty() && cells.size() > alphabet.size();
  const std::size_t needed = detail::colors_in_use(spelled.board);
  if (crowded && needed > alphabet.size()) {
    throw std::invalid_argument("it has room for " + std::to_string(alphabet.size()) +
                                " colours, and the board has " + std::to_string(needed));
  }
  std::string& note = spelled.notes.emplace_back("colours renamed:");
  std::size_t named = 0;
  for (Color color = 0; color < cells.size(); ++color) {
    if (crowded && cells[color] == 0) {
      spelled.names[color] = alphabet.substr(0, 1);
      continue;
    }
    spelled.names[color] =
        alphabet.empty() ? std::to_string(named + 1) : std::string{alphabet[named]};
    note += (named++ == 0 ? " " : ", ") + spelled.board.color_name(color) + " is " +
            spelled.names[color];
  }
}

}  // namespace

std::vector<std::string> writable_formats() {
  std::vector<std::string> names;
  for (const Format* format : detail::all_formats()) {
    if (format->write != nullptr) {
      names.emplace_back(format->name);
    }
  }
  return names;
}

BoardWriter::BoardWriter(std::string format) : format_(std::move(format)) { writable(format_); }

BoardWriter::Written BoardWriter::add(const Puzzle& puzzle) {
  const Format& format = writable(format_);
  const bool keeps_moves = (format.holds & detail::played_moves) != 0;
  if (!puzzle.played.empty() && !puzzle.before_played) {
    throw std::invalid_argument("a puzzle with moves played needs the board before them");
  }
  if (puzzle.before_played && puzzle.before_played->needs_taps() &&
      puzzle.played_taps.size() != puzzle.played.size()) {
    throw std::invalid_argument("under these rules, the moves played need their cells");
  }
  const Board& board = keeps_moves && puzzle.before_played ? *puzzle.before_played : puzzle.board;
  Written written;
  try {
    require_room(format, board);
    Spelled spelled{puzzle, board, detail::color_names(board), written.notes};
    const std::vector<std::size_t> cells = detail::counts_in(board, board.rows());
    if (!keeps_names(format, spelled, cells)) {
      rename_colors(format, spelled, cells);
    }
    written.text = std::string(count_ > 0 ? format.between_boards : "") + format.write(spelled);
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument(format_ + " cannot hold this board: " + error.what());
  }
  if (!puzzle.played.empty() && !keeps_moves) {
    written.notes.push_back("written as it stands after " +
                            detail::counted(puzzle.played.size(), "move"));
  }
  ++count_;
  // This format's count comes first, so its boards must wait.
  if (&format == &detail::counted_format) {
    held_ += std::exchange(written.text, {});
  }
  return written;
}

std::string BoardWriter::finish() {
  const Format& format = writable(format_);
  const std::size_t count = std::exchange(count_, 0);
  if (count == 0) {
    return "";
  }
  return &format == &detail::counted_format
             ? std::to_string(count) + "\n" + std::exchange(held_, {})
             : std::string(format.after_boards);
}

}  // namespace floodit
