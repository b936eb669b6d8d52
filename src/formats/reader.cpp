#include <floodit/formats.hpp>
#include <sstream>
#include <utility>

#include "base/remark.hpp"
#include "formats/detect/detect.hpp"
#include "formats/detect/odd_cells.hpp"
#include "formats/lay_out.hpp"
#include "formats/text.hpp"

namespace floodit {
namespace {

using detail::Format;
using detail::Source;

const Format& format_named(std::string_view name) {
  for (const Format* format : detail::all_formats()) {
    if (format->name == name) {
      return *format;
    }
  }
  throw detail::Refusal({{detail::in_quotes(name) + " is not "},
                         detail::mention("a format", "format"),
                         {": use auto, " + detail::joined_by(", ", readable_formats())}});
}

}  // namespace

std::vector<std::string> readable_formats() {
  std::vector<std::string> names;
  for (const Format* format : detail::all_formats()) {
    names.emplace_back(format->name);
  }
  return names;
}

struct BoardReader::State {
  State(std::istream& input, ReadOptions given)
      : lines(input), options(std::move(given)), format(options.format) {}

  void begin() {
    begun = true;
    const Format* given = format == "auto" ? nullptr : &format_named(format);
    const Format& chosen = find_format(lines, given, options, title, doubts);
    if (!doubts.empty() && !options.guess) {
      detail::ask(doubts.front(), lines.peek()->number);
    }
    format = chosen.name;
    source = chosen.source;
    detail::check_layout_options(options, format);
    parser = chosen.make(options);
  }

  std::optional<Puzzle> read() {
    // Else an endless input of errors would be read for ever.
    if (constexpr std::size_t most_failures = 1U << 16U; ++failures > most_failures) {
      parser = nullptr;
      throw InputError(
          lines.last_number(),
          "reading stops after " + detail::counted(most_failures, "bad board") + " in a row");
    }
    const bool is_first = !std::exchange(tried, true);
    if (std::exchange(lost, true)) {
      lines.begin_recovery();
      parser->recover(lines);
    }
    lines.begin_board();
    std::optional<Puzzle> puzzle;
    try {
      puzzle = parser->read(lines);
      lost = false;
      if (puzzle) {
        complete(*puzzle);
      }
    } catch (const std::invalid_argument& error) {
      const std::size_t last_line = source == Source::picture ? 0 : lines.last_taken();
      throw Remarked<InputError>(remark_of(error), puzzle ? puzzle->line : last_line);
    }
    failures = 0;
    if (!puzzle && is_first && options.format == "auto") {
      throw InputError(lines.last_number(), "there is no board");
    }
    return puzzle;
  }

  void complete(Puzzle& puzzle) {
    // Rows show whether they are a grid or a sheet only once their title is known.
    format = puzzle.format.empty() ? format : puzzle.format;
    puzzle.format = format;
    puzzle.remarks.insert(puzzle.remarks.begin(), doubts.begin(), doubts.end());
    doubts.clear();
    title.doubt(puzzle, options);
    if (source == Source::typed) {
      detail::doubt_slips(puzzle);
    }
    if (source != Source::picture && !puzzle.remarks.empty() && !options.guess) {
      detail::ask(puzzle.remarks.front(), puzzle.line);
    }
    puzzle.color_labels = puzzle.board.color_labels();
    for (const Remark& remark : puzzle.remarks) {
      puzzle.doubts.push_back(in_words(remark));
    }
    detail::lay_out_and_play(puzzle, options);
  }

  detail::Lines lines;
  ReadOptions options;
  std::string format;
  Source source = Source::typed;
  std::unique_ptr<detail::Parser> parser;
  detail::Title title;
  /// About the file as a whole; they go with its first board.
  std::vector<Remark> doubts;
  bool begun = false;
  bool tried = false;
  std::size_t failures = 0;
  /// Whether the parser's last read threw.
  bool lost = false;
};

BoardReader::BoardReader(std::istream& input, const ReadOptions& options)
    : state_(std::make_unique<State>(input, options)) {
  if (options.format != "auto") {
    format_named(options.format);
  }
  if (!options.cells.empty() && !detail::is_one_of(options.cells, "characters words")) {
    throw detail::Refusal({detail::advice("cells"), {" must be 'characters' or 'words'"}});
  }
  if (options.skip_rows.value_or(0) < 0 || options.skip_columns.value_or(0) < 0) {
    throw std::invalid_argument("the rows and columns to skip cannot be fewer than 0");
  }
  detail::check_layout_options(options, options.format);
}

BoardReader::BoardReader(BoardReader&& other) noexcept = default;
BoardReader& BoardReader::operator=(BoardReader&& other) noexcept = default;
BoardReader::~BoardReader() = default;

std::optional<Puzzle> BoardReader::next() {
  if (!state_->begun) {
    state_->begin();
  }
  return state_->parser ? state_->read() : std::nullopt;
}

const std::string& BoardReader::format() const { return state_->format; }

bool BoardReader::lacked_terminator() const {
  return state_->parser && state_->parser->lacked_terminator();
}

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
