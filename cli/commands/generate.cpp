#include <fmt/format.h>
#include <fmt/ranges.h>

#include <random>

#include "commands/commands.hpp"
#include "commands/flags.hpp"
#include "output/coach_text.hpp"
#include "system/quick_exit.hpp"
#include "system/signals.hpp"

namespace floodit::cli {
namespace {

struct GenerateArguments {
  Series series;
  Limits limits;
  std::size_t count = 1;
  std::optional<int> slack;
  /// A format, or "text".
  std::string to = "json";
};

class GenerateRun {
 public:
  explicit GenerateRun(const GenerateArguments& arguments)
      : arguments_(arguments),
        series_(arguments.series),
        writer_(arguments.to == "text" ? "json" : arguments.to) {}

  Status run() {
    // A level that a signal cuts short is not written, so there is no need to wait for it.
    on_signal_.emplace([this] { output_.write(writer_.finish()); });
    check_arguments();
    try {
      find_levels(
          series_, 0, arguments_.count, [this](const Level& level) { return deliver(level); },
          arguments_.limits.options());
    } catch (const NoLevel& error) {
      give_up(with_flags(remark_of(error)));
    }
    on_signal_.reset();
    output_.write(writer_.finish());
    return interrupted() ? Status::interrupted : status_;
  }

 private:
  /// These cells as a board of the series, with colours named from 0.
  [[nodiscard]] Board board_of(const std::vector<Color>& cells) const {
    Board board(series_.recipe.rows, series_.recipe.columns, cells);
    lay_out(board, series_.layout);
    return board;
  }

  void check_arguments() const {
    try {
      // A board with all the colours that fit, to learn before any work whether the format can
      // hold them.
      Board first = random_board(series_.recipe, 1);
      lay_out(first, series_.layout);
      std::vector<Color> cells = first.cells();
      for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        cells[cell] = static_cast<Color>(cell) % static_cast<Color>(series_.recipe.colors);
      }
      // A goal is named as the series names its colours.
      const Board full = first.rules().goal ? first : board_of(cells);
      series_.filter.require_possible(full);
      static_cast<void>(BoardWriter(writer_).add({.board = full, .move_limit = 1}));
    } catch (const std::invalid_argument& error) {
      throw Fatal(Status::bad_input, error.what());
    }
  }

  bool deliver(const Level& level) {
    if (interrupted()) {
      return false;
    }
    if (arguments_.limits.exact && !level.rating.par.proved()) {
      give_up("a board's par was not proved within the limits; raise them");
      return false;
    }
    const auto whole_level = on_signal_->put_off();
    output_.write(text_of(level));
    ++written_;
    return true;
  }

  void give_up(const std::string& cause) {
    if (!interrupted()) {
      complain(fmt::format("stopped after {} of {}: {}", written_,
                           plural(arguments_.count, "board"), cause));
    }
    status_ = Status::not_reached;
  }

  std::string text_of(const Level& level) {
    const std::string& to = arguments_.to;
    if (to == "json") {
      return write_json(level, series_.recipe.seed, arguments_.slack) + '\n';
    }
    const Rating& rating = level.rating;
    Puzzle puzzle = level.puzzle(to == "tatham" ? arguments_.slack.value_or(0) : arguments_.slack);
    const std::string summary =
        fmt::format("par {}, greedy play {}, {}", figure(rating.par), rating.greedy,
                    rating.difficulty ? to_string(*rating.difficulty) : "not proved");
    if (to == "text") {
      return fmt::format(
          "{}Board {} of seed {}: {}\n{}", written_ > 0 ? "\n" : "", level.number,
          series_.recipe.seed, summary,
          Painter(puzzle, output_.is_terminal() && color_allowed()).board(level.board));
    }
    if (to == "tatham" || to == "poj") {
      puzzle.board = board_of(level.board.cells());
    }
    if (!rating.par.proved() || (to != "header" && to != "tatham")) {
      complain(fmt::format("board {}: {}", written_ + 1, summary));
    }
    return writer_.add(puzzle).text;
  }

  const GenerateArguments& arguments_;
  const Series& series_;
  BoardWriter writer_;
  OutputFile output_;
  Status status_ = Status::answered;
  std::size_t written_ = 0;
  std::optional<QuickExit> on_signal_;
};

Status run_generate(const GenerateArguments& arguments) { return GenerateRun(arguments).run(); }

}  // namespace

void add_generate_command(CLI::App& app, Status& status) {
  const auto arguments = std::make_shared<GenerateArguments>();
  Recipe& recipe = arguments->series.recipe;
  LevelFilter& filter = arguments->series.filter;
  CLI::App& command = *app.add_subcommand("generate", "Make random boards with their proved par");
  add_text(command, "--size", "WxH", "Default 14x14", [&recipe](const std::string& text) {
    std::tie(recipe.columns, recipe.rows) = parse_board_size(text);
  });
  command.add_option("--colors", recipe.colors, "Default 6")->type_name("K");
  command.add_option("--count", arguments->count, "Default 1")
      ->check(CLI::Range(1, 1'000'000'000).description(""))
      ->type_name("N");
  const CLI::Option* seed = add_text(
      command, "--seed", "S", "The same seed always gives the same boards; default a new one",
      [&recipe](const std::string& text) { recipe.seed = parse_seed(text); });
  add_text(command, "--par", "P|A..B", "Only boards with this par",
           [&filter](const std::string& text) { filter.par = parse_par(text); });
  add_text(command, "--difficulty", "NAME", "Only easy, medium or hard boards",
           [&filter](const std::string& name) { filter.difficulty = difficulty_named(name); })
      ->check(one_of(difficulty_names));
  command
      .add_option("--slack", arguments->slack,
                  "Give a move limit of par plus this; for tatham, default 0")
      ->check(not_negative())
      ->type_name("N");
  std::vector<std::string> formats = writable_formats();
  formats.emplace_back("text");
  command
      .add_option("--to,--output", arguments->to,
                  fmt::format("{}; default json", fmt::join(formats, ", ")))
      ->check(one_of(formats))
      ->type_name("NAME");
  add_layout_options(command, arguments->series.layout);
  add_limit_options(command, arguments->limits);
  command.footer(R"(Examples:
  floodit generate --size 14x14 --colors 6 --count 100 --seed 1
  floodit generate --size 12x12 --seed 2 --par 17..18 --difficulty hard --to tatham --slack 2)");
  command.callback([arguments, seed, &status] {
    if (seed->count() == 0) {
      arguments->series.recipe.seed = std::random_device()();
      complain(fmt::format("the seed is {}", arguments->series.recipe.seed));
    }
    status = run_generate(*arguments);
  });
}

}  // namespace floodit::cli
