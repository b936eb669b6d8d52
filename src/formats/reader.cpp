#include <algorithm>
#include <array>
#include <floodit/formats.hpp>
#include <sstream>
#include <utility>

#include "formats/parser.hpp"
#include "formats/start.hpp"
#include "formats/text.hpp"

namespace floodit {
namespace {

struct Format {
  std::string_view name;
  std::unique_ptr<detail::Parser> (*make_parser)();
};

constexpr std::array formats = {
    Format{"aoj", detail::make_aoj_parser},       Format{"poj", detail::make_poj_parser},
    Format{"grid", detail::make_grid_parser},     Format{"line", detail::make_line_parser},
    Format{"header", detail::make_header_parser},
};

const Format& format_named(std::string_view name) {
  std::string known = "auto";
  for (const Format& format : formats) {
    if (format.name == name) {
      return format;
    }
    known += ", " + std::string(format.name);
  }
  throw std::invalid_argument(detail::quoted(name) + " is not a format: use " + known);
}

}  // namespace

InputError::InputError(std::size_t line, const std::string& cause)
    : std::runtime_error(line == 0 ? cause : "line " + std::to_string(line) + ": " + cause),
      line_(line),
      cause_length_(cause.size()) {}

std::string_view InputError::cause() const {
  const std::string_view whole = what();
  return whole.substr(whole.size() - std::min(whole.size(), cause_length_));
}

std::vector<std::string> readable_formats() {
  std::vector<std::string> names(formats.size());
  std::transform(formats.begin(), formats.end(), names.begin(),
                 [](const Format& format) { return format.name; });
  return names;
}

struct BoardReader::State {
  State(std::istream& input, ReadOptions given) : lines(input), options(std::move(given)) {}

  void begin() {
    begun = true;
    if (options.format == "auto" || lines.peek_filled() == nullptr) {
      options.format = detail::detect_format(lines);
    }
    parser = format_named(options.format).make_parser();
  }

  std::optional<Puzzle> read() {
    if (std::exchange(lost, true)) {
      parser->recover(lines);
    }
    std::optional<Puzzle> puzzle = parser->read(lines);
    lost = false;
    return puzzle;
  }

  void apply_options(Puzzle& puzzle) const {
    puzzle.format = options.format;
    Board& board = puzzle.board;
    try {
      if (!options.start.empty()) {
        board.set_start(detail::find_start(options.start, board.rows(), board.columns()));
      }
    } catch (const std::invalid_argument& error) {
      throw InputError(puzzle.line, "the start " + std::string(error.what()));
    }
  }

  detail::Lines lines;
  ReadOptions options;
  std::unique_ptr<detail::Parser> parser;
  bool begun = false;
  /// Whether the last read threw.
  bool lost = false;
};

BoardReader::BoardReader(std::istream& input, const ReadOptions& options)
    : state_(std::make_unique<State>(input, options)) {
  if (options.format != "auto") {
    format_named(options.format);
  }
  if (!options.start.empty()) {
    detail::find_start(options.start, 1, 1);
  }
}

BoardReader::BoardReader(BoardReader&& other) noexcept = default;
BoardReader& BoardReader::operator=(BoardReader&& other) noexcept = default;
BoardReader::~BoardReader() = default;

std::optional<Puzzle> BoardReader::next() {
  if (!state_->begun) {
    state_->begin();
  }
  std::optional<Puzzle> puzzle = state_->parser ? state_->read() : std::nullopt;
  if (puzzle) {
    state_->apply_options(*puzzle);
  }
  return puzzle;
}

const std::string& BoardReader::format() const { return state_->options.format; }

std::vector<Puzzle> read_boards(std::string_view text, const ReadOptions& options) {
  std::istringstream input{std::string(text)};
  BoardReader reader(input, options);
  std::vector<Puzzle> puzzles;
  while (auto puzzle = reader.next()) {
    puzzles.push_back(std::move(*puzzle));
  }
  return puzzles;
}

}  // namespace floodit
