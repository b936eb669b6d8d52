// Simon Tatham's Flood: game IDs, seeds, links and save files.
#include <algorithm>
#include <array>
#include <map>

#include "base/spelling.hpp"
#include "formats/format.hpp"
#include "formats/kinds/tatham_random.hpp"

namespace floodit::detail {
namespace {

constexpr std::array<std::string_view, 10> shown_as = {
    "red",    "yellow", "green",      "blue",        "orange",
    "purple", "brown",  "light blue", "light green", "pink"};

struct Parameters {
  Size size;
  unsigned colors = 6;
  /// A game's own ID leaves them out.
  bool colors_given = false;
};

/// `W[xH]`, then any of `cCOLOURS` and `mEXTRA`. With none of it, the game's default.
Parameters read_parameters(std::string_view text, std::size_t line) {
  std::map<char, std::string> parts = {{'w', text.empty() ? "12" : ""}};
  char key = 'w';
  for (const char c : text) {
    if (c == 'x' || c == 'c' || c == 'm') {
      parts[key = c].clear();
    } else if (c >= '0' && c <= '9') {
      parts[key] += c;
    } else {
      throw unexpected_text(line, "a size such as 12x12c6m5", text);
    }
  }
  const std::uint64_t colors = parts.contains('c') ? to_number(parts['c']).value_or(0) : 6;
  if (colors < 3 || colors > shown_as.size()) {
    throw InputError(line, "the game has 3 to 10 colours, not " + in_quotes(parts['c']));
  }
  return {read_size(parts[parts.contains('x') ? 'x' : 'w'], parts['w'], line),
          static_cast<unsigned>(colors), parts.contains('c')};
}

/// How the Android app's links begin. The puzzle's name, a colon and the ID follow.
constexpr std::string_view android_scheme = "sgtpuzzles:";

/// The last part of the address that is more than `index`.
std::string_view page_name(std::string_view address) {
  std::string_view name;
  for (std::string_view part : split_at(address.substr(0, address.find('?')), '/')) {
    part = part.substr(0, part.find(".htm"));
    name = part.empty() || part == "index" ? name : part;
  }
  return name;
}

std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string code(text.substr(at + 1, 2));
    const bool escaped = text[at] == '%' && code.size() == 2 &&
                         code.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos;
    plain += escaped ? static_cast<char>(std::stoi(code, nullptr, 16)) : text[at];
    at += escaped ? 2 : 0;
  }
  return plain;
}

bool is_tatham_link(std::string_view text) {
  return text.starts_with(android_scheme) || text.find(".html") < text.find('#') ||
         text.find("://") < text.find('#');
}

/// With its escapes undone. Another puzzle's is refused, as its IDs may look just like Flood's.
std::string id_in_link(std::string_view link) {
  const bool android = link.starts_with(android_scheme);
  const std::string text =
      android ? unescaped(link.substr(android_scheme.size())) : std::string(link);
  const std::size_t end = text.find(android ? ':' : '#');
  std::string id = end == std::string::npos ? "" : text.substr(end + 1);
  id = android ? id : unescaped(id);
  const bool has_number = is_number(id.substr(id.starts_with(':') ? 1 : 0, 1));
  const bool names_game =
      id.starts_with('#') || (has_number && id.find_first_of(":#") != std::string::npos);
  if (!names_game) {
    throw std::invalid_argument(
        "this address has no board in it, and floodit opens no web pages: copy the board's cells, "
        "or take a screenshot");
  }
  const std::string_view name = page_name(std::string_view(text).substr(0, end));
  if (!has_part(color_key(name), "flood")) {
    throw std::invalid_argument("this is a link to " + in_quotes(name) + ", not to Tatham's Flood");
  }
  return id;
}

/// `#SEED` is a game of the default size, but with a blank it is a comment.
bool is_remark(std::string_view text) {
  return text == "#" || (text.starts_with('#') && has_part(text, ' '));
}

class TathamParser final : public Parser {
 public:
  using Parser::Parser;

  std::optional<Puzzle> read(Lines& lines) override {
    while (lines.peek_filled() != nullptr && is_remark(trim(lines.peek()->text))) {
      lines.take();
    }
    if (lines.peek() == nullptr) {
      return std::nullopt;
    }
    const Line line = lines.take();
    std::string_view text = trim(line.text);
    if (text.starts_with("SAVEFILE")) {
      return read_save(lines, line.number);
    }
    if (text.size() > 2 && text.front() == '"' && text.back() == '"') {
      text = text.substr(1, text.size() - 2);
    }
    return read_id(is_tatham_link(text) ? id_in_link(text) : std::string(text), line.number);
  }

  void recover(Lines& lines) override {
    while (in_save_ && has_record(lines)) {
      lines.take();
    }
    in_save_ = false;
  }

 private:
  [[nodiscard]] Puzzle read_id(std::string_view id, std::size_t line) const {
    const std::size_t split = id.find_first_of(":#");
    if (split == std::string_view::npos) {
      throw unexpected_text(line, "SIZE:CELLS,LIMIT or SIZE#SEED", id);
    }
    const Parameters parameters = read_parameters(id.substr(0, split), line);
    const std::string_view rest = id.substr(split + 1);
    if (id[split] == ':') {
      return build(parameters, rest, {}, line);
    }
    if (parameters.size.cells() < 2) {
      throw InputError(line, "a seed needs a board of at least two cells");
    }
    // A seed may have spaces, but a tab begins another column of a table.
    const std::string_view seed = rest.substr(0, rest.find('\t'));
    return build(parameters, tatham_cells(seed, parameters.size.cells(), parameters.colors), {},
                 line);
  }

  [[nodiscard]] Puzzle build(const Parameters& parameters, std::string_view description,
                             const Tokens& moves, std::size_t line) const {
    const Tokens parts = split_at(description, ',');
    BoardBuilder builder(options);
    builder.add_digits(parts[0], parameters.size, line);
    const std::string_view limit = parts.size() > 1 ? trim(parts[1]) : "";
    if (!limit.empty() && !to_int(limit)) {
      throw unexpected_text(line, "the move limit", limit);
    }
    for (const std::string_view move : moves) {
      builder.declare(move, line);
    }
    builder.declare_numbers(0, parameters.colors_given ? parameters.colors : 0);
    Puzzle puzzle{.board = builder.build(parameters.size.columns), .line = line};
    puzzle.played = find_moves(puzzle.board, moves, line);
    puzzle.move_limit = to_int(limit);
    label_numbers(puzzle.board, shown_as);
    if (const auto more = description.find_first_not_of(
            ", \t", parts[0].size() + 1 + (parts.size() > 1 ? parts[1].size() : 0));
        more != std::string_view::npos) {
      puzzle.remarks.push_back(
          says(in_quotes(description.substr(more)) + " follows the move limit, and was not read"));
    }
    return puzzle;
  }

  static bool has_record(Lines& lines) {
    return lines.peek_filled() != nullptr && !trim(lines.peek()->text).starts_with("SAVEFILE");
  }

  struct Record {
    std::string key;
    std::string value;
    std::size_t line;
  };

  /// `KEY:LENGTH:VALUE`.
  static Record take_record(Lines& lines) {
    const Line line = lines.take();
    const Tokens parts = split_at(trim(line.text), ':');
    const std::string_view value =
        parts.size() < 3 ? "" : trim(line.text).substr(parts[0].size() + parts[1].size() + 2);
    if (parts.size() < 3 || to_number(parts[1]) != value.size()) {
      throw InputError(
          line.number,
          "expected KEY:LENGTH:VALUE with a value of that length: the save is damaged");
    }
    return {std::string(trim(parts[0])), std::string(value), line.number};
  }

  Puzzle read_save(Lines& lines, std::size_t line) {
    in_save_ = true;
    std::map<std::string, std::string> settings;
    std::vector<Record> history;
    for (std::size_t records = 0; has_record(lines); ++records) {
      if (constexpr std::size_t most_records = 1U << 18U; records == most_records) {
        throw InputError(lines.take().number,
                         "a save may have at most " + counted(most_records, "record"));
      }
      Record record = take_record(lines);
      if (record.key == "MOVE" || record.key == "SOLVE" || record.key == "RESTART") {
        history.push_back(std::move(record));
      } else {
        settings[record.key] = record.value;
      }
    }
    if (settings["GAME"] != "Flood") {
      throw InputError(line, "this is a save of " + in_quotes(settings["GAME"]) + ", not of Flood");
    }
    // The position counts states, the first included. Later ones were undone.
    const std::uint64_t position = to_number(settings["STATEPOS"]).value_or(0);
    if (!settings.contains("DESC") || position == 0 || position > history.size() + 1) {
      throw InputError(lines.last_number(),
                       "the save is cut short: it lacks its board, its position or some moves");
    }
    history.resize(static_cast<std::size_t>(position - 1));
    // PARAMS are for the next game, and differ if this one came from an ID.
    const Parameters parameters =
        read_parameters(settings[settings.contains("CPARAMS") ? "CPARAMS" : "PARAMS"], line);
    return build(parameters, settings["DESC"], moves_in(history), line);
  }

  /// Asking the game to solve only shows its moves, and plays none.
  static Tokens moves_in(const std::vector<Record>& history) {
    Tokens moves;
    for (const Record& record : history) {
      if (record.key == "RESTART") {
        moves.clear();
      } else if (!record.value.starts_with('S')) {
        if (record.value.size() != 2 || record.value[0] != 'M' ||
            !is_digit_name(record.value.substr(1))) {
          throw unexpected_text(record.line, "a move such as M3", record.value);
        }
        moves.push_back(std::string_view(record.value).substr(1));
      }
    }
    return moves;
  }

  bool in_save_ = false;
};

bool announces_tatham(std::string_view text) {
  const std::string_view size = text.substr(0, text.find_first_not_of("0123456789xcm"));
  const std::string_view rest = text.substr(size.size());
  // Digits and a # may be cells and a wall, unless a size or a long seed says otherwise.
  const bool is_seed =
      rest.starts_with('#') &&
      (has_letter(size) || (size.size() <= 2 && rest.size() > 12 && to_number(rest.substr(1))));
  // The first of numbered rows has a colon too.
  const bool is_id =
      rest.starts_with(':') && to_number(rest.substr(1, 1)) && to_number(size).value_or(2) > 1;
  // Among other words, an address is more often where a board came from.
  const bool is_link = !has_part(text, ' ')
                           ? is_tatham_link(text)
                           : !text.starts_with('#') && has_part(text, "flood.html#");
  // In a JSON object it is one of the notes.
  const bool is_note = text.starts_with('{') || text.starts_with("[{");
  return text.starts_with("SAVEFILE") || (is_link && !is_note) ||
         (to_number(size.substr(0, 1)) && (is_id || is_seed));
}

std::string write_tatham(const Spelled& spelled) {
  const Puzzle& puzzle = spelled.puzzle;
  if (!puzzle.move_limit || spelled.board.cells().size() < 2) {
    throw std::invalid_argument("the game needs a move limit and at least two cells");
  }
  const int colors =
      std::max(3, std::max_element(spelled.names.begin(), spelled.names.end())->front() - '0' + 1);
  const int moves_left = std::max(0, *puzzle.move_limit - static_cast<int>(puzzle.played.size()));
  return std::to_string(spelled.board.columns()) + "x" + std::to_string(spelled.board.rows()) +
         "c" + std::to_string(colors) + ":" + spelled.rows("", "") + "," +
         std::to_string(moves_left) + "\n";
}

/// The game offers every colour up to the highest digit, so digits stay only if they leave no gap,
/// or are the game's own.
bool adds_colors(const Spelled& spelled) {
  const auto rank_of = [&](std::size_t color) {
    return static_cast<std::size_t>(spelled.names[color][0] - '0');
  };
  const std::vector<std::string>& labels = spelled.board.color_labels();
  for (std::size_t color = 0; color < spelled.names.size(); ++color) {
    if (rank_of(color) >= std::max<std::size_t>(3, spelled.names.size()) &&
        (labels.empty() || labels[color] != shown_as[rank_of(color)])) {
      return true;
    }
  }
  return false;
}

}  // namespace

const Format tatham_format{.name = "tatham",
                           .make = make_parser<TathamParser>,
                           .write = write_tatham,
                           .holds = oblongs | spare_colors,
                           .can_spell = is_digit_name,
                           .alphabet = "0123456789",
                           .misreads = adds_colors,
                           .announces = announces_tatham};

}  // namespace floodit::detail
