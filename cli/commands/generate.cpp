#include <fmt/format.h>
#include <fmt/ranges.h>

#include <floodit/image_files.hpp>
#include <iterator>
#include <random>

#include "commands/commands.hpp"
#include "commands/flags.hpp"
#include "judge/judges.hpp"
#include "output/coach_text.hpp"
#include "system/signals.hpp"

namespace floodit::cli {
namespace {

struct GenerateArguments {
  Series series;
  Limits limits;
  int count = 1;
  std::optional<int> slack;
  bool hides_par = false;
  std::optional<std::string> shape;
  /// A format, or "text".
  std::string to = "json";
};

std::string summary_of(const Rating& rating) {
  std::string text = fmt::format("par {}, greedy play {}", figure(rating.par), rating.greedy);
  text += rating.solutions ? ", " + plural(*rating.solutions, "shortest answer") : "";
  text += rating.score ? fmt::format(", score {:.3f}", *rating.score) : "";
  text += rating.difficulty ? fmt::format(", {}", to_string(*rating.difficulty)) : "";
  return rating.par.proved() ? text : text + ", not proved";
}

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
    Options options = arguments_.limits.options();
    if (arguments_.hides_par && series_.filter.wants_all() && !arguments_.slack &&
        !arguments_.limits.exact) {
      // Nothing depends on par.
      options.time_limit = 0;
    }
    try {
      find_levels(
          series_, 0, static_cast<std::size_t>(arguments_.count),
          [this](const Level& level) { return deliver(level); }, options);
    } catch (const NoLevel& error) {
      give_up(with_flags(remark_of(error)));
    }
    on_signal_.reset();
    output_.write(writer_.finish());
    return interrupted() ? Status::interrupted : status_;
  }

 private:
  void check_arguments() const {
    // A board with all the colours that fit, to learn before any work whether the format can hold
    // them.
    Board full = draw_board(series_, 1);
    std::vector<Color> cells = full.cells();
    Color next = 0;
    for (Color& cell : cells) {
      cell = cell == wall ? wall : next++ % static_cast<Color>(full.color_count());
    }
    full.set_cells(std::move(cells));
    static_cast<void>(BoardWriter(writer_).add({.board = full, .move_limit = 1}));
    if (full.rules().free && series_.filter.difficulty) {
      complain(
          "--difficulty chooses by greedy play, but the free game's levels are labelled by their "
          "score; to choose by that, give --score");
    }
    if (arguments_.to == "text" && full.is_graph()) {
      throw std::invalid_argument("a graph cannot be shown as text: use --to json");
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
    const bool hides_par = arguments_.hides_par;
    if (to == "json" && !hides_par) {
      return write_json(level, series_.recipe.seed, arguments_.slack) + '\n';
    }
    const Rating& rating = level.rating;
    const std::string summary = summary_of(rating);
    const bool shows_par =
        !hides_par && (to == "text" || (rating.par.proved() && (to == "header" || to == "tatham")));
    if (!shows_par && !hides_par) {
      complain(fmt::format("board {}: {}", written_ + 1, summary));
    }
    Puzzle puzzle = level.puzzle(to == "tatham" ? arguments_.slack.value_or(0) : arguments_.slack);
    if (hides_par) {
      puzzle.known_optimum.reset();
    }
    if (to == "text") {
      return fmt::format("{}Board {} of seed {}{}\n{}", written_ > 0 ? "\n" : "", level.number,
                         series_.recipe.seed, shows_par ? ": " + summary : "",
                         Painter(puzzle, output_.shows_color()).board(level.board));
    }
    if (to == "tatham" || to == "poj") {
      // These name their colours from 0, and hold only plain boards.
      puzzle.board = Board(level.board.rows(), level.board.columns(), level.board.cells());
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

Board shape_in(const std::string& path, ReadOptions options) {
  constexpr std::uint64_t most_bytes = 16 * max_cells;
  InputFile file(path);
  file.allow(most_bytes, "a shape");
  options.image_decoder = decode_image;
  try {
    const Puzzle shape =
        read_shape(std::string(std::istreambuf_iterator<char>(&file), {}), options);
    for (const Remark& doubt : shape.remarks) {
      complain(fmt::format("{}: unsure: {}", file.name(), with_flags(doubt)));
    }
    return shape.board;
  } catch (const InputError& error) {
    refuse(
        fmt::format("{}: {}", place_in(file.name(), error.line()), with_flags(remark_of(error))));
  }
}

Status run_generate(GenerateArguments arguments) {
  if (arguments.hides_par && arguments.to == "tatham" && !arguments.slack) {
    refuse("a Tatham ID's limit would be par: give --slack with --no-par");
  }
  if (const std::string& to = arguments.to;
      arguments.slack && to != "json" && to != "link" && to != "tatham") {
    refuse("--slack needs a format with a move limit: json, link or tatham");
  }
  if (arguments.shape) {
    arguments.series.shape = shape_in(*arguments.shape, arguments.series.layout);
  }
  return GenerateRun(arguments).run();
}

void add_series_options(CLI::App& command, GenerateArguments& arguments) {
  Series& series = arguments.series;
  CLI::Option* size =
      add_text(command, "--size", "WxH", "Default 14x14, or the judge's largest for aoj and poj",
               [&series](const std::string& text) {
                 std::tie(series.recipe.columns, series.recipe.rows) = parse_board_size(text);
               });
  CLI::Option* shape =
      add_value(command, "--shape", "FILE", arguments.shape,
                "A board whose walls are kept, and whose other cells get new colours")
          ->excludes(size);
  add_value(command, "--wall", "NAME", series.layout.wall,
            "What marks a wall in the shape; default #")
      ->needs(shape);
  command.add_flag("--guess", series.layout.guess, "Take the likeliest reading of the shape");
  add_value(command, "--colors", "K", series.recipe.colors, "Default 6, or 3 for aoj");
  command
      .add_option_function<double>(
          "--cluster", [&series](double share) { series.cluster = share; },
          "The share of cells that take a neighbour's colour, from 0 (default) to 1")
      ->type_name("P");
  add_text(command, "--symmetry", "NAME", "none (default), left-right, top-bottom, both, rotation",
           [&series](const std::string& name) { series.symmetry = symmetry_named(name); })
      ->check(one_of(symmetry_names));
  add_text(
      command, "--par", "P|A..B", "Only boards with this par",
      [&series](const std::string& text) { series.filter.par = parse_whole_range("--par", text); });
  add_text(
      command, "--difficulty", "NAME", "Only boards that greedy play finds easy, medium or hard",
      [&series](const std::string& name) { series.filter.difficulty = difficulty_named(name); })
      ->check(one_of(difficulty_names));
  add_text(command, "--score", "A..B", "Only boards with such a score, as rate gives it",
           [&series](const std::string& text) {
             series.filter.score = parse_decimal_range("--score", text);
           });
  add_text(command, "--solutions", "N|A..B", "Only boards with so many shortest answers",
           [&series](const std::string& text) {
             series.filter.solutions = parse_whole_range("--solutions", text);
           });
  command.add_flag("--climb", series.climb,
                   "Change each board until it passes those filters, instead of skipping it");
}

}  // namespace

Run declare_generate(CLI::App& command) {
  const auto arguments = std::make_shared<GenerateArguments>();
  Recipe& recipe = arguments->series.recipe;
  add_series_options(command, *arguments);
  add_value(command, "--count", "N", arguments->count, "Default 1")->check(from_one_to(most_count));
  const CLI::Option* seed =
      add_text(command, "--seed", "S",
               "A number or any text, which always gives the same boards; default a new one",
               [&recipe](const std::string& text) { recipe.seed = seed_of(text); });
  add_count(command, "--slack", arguments->slack,
            "Give a move limit of par plus this; for tatham, default 0");
  command.add_flag("--no-par", arguments->hides_par, "Give no par, nor any other figure");
  std::vector<std::string> formats = writable_formats();
  formats.emplace_back("text");
  add_choice(command, "--to,--output", arguments->to, formats,
             fmt::format("{}; default json", fmt::join(formats, ", ")));
  add_layout_options(command, arguments->series.layout);
  add_limit_options(command, arguments->limits);
  command.footer(R"(Examples:
  floodit generate --size 14x14 --colors 6 --count 100 --seed 1
  floodit generate --size 12x12 --seed 2 --par 17..18 --difficulty hard --to tatham --slack 2
  floodit generate --shape examples/heart.txt --colors 4 --cluster 0.5 --seed 2027-02-14 --to text
  floodit generate --size 8x8 --colors 3 --seed 1 --par 14 --climb --to aoj
  floodit generate --free --neighbors triangle --size 10x29 --colors 4 --cluster 0.9 --symmetry both --solutions 1..3 --seed 1)");
  return [arguments, seed, &command] {
    if (const Judge* judge = find_judge(arguments->to)) {
      Recipe& wanted = arguments->series.recipe;
      if (command.count("--size") == 0) {
        wanted.rows = wanted.columns = judge->largest_side;
      }
      wanted.colors =
          command.count("--colors") == 0 ? static_cast<int>(judge->colors.size()) : wanted.colors;
    }
    if (seed->count() == 0) {
      arguments->series.recipe.seed = std::random_device()();
      complain(fmt::format("the seed is {}", arguments->series.recipe.seed));
    }
    return run_generate(*arguments);
  };
}

}  // namespace floodit::cli
