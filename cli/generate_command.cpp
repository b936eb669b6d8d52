#include <fmt/core.h>

#include <chrono>

#include "coach_json.hpp"
#include "coach_output.hpp"
#include "commands.hpp"
#include "signals.hpp"

namespace floodit::cli {
namespace {

using Clock = std::chrono::steady_clock;

/// The seed's boards, one after another.
class Candidates final : public ItemSource {
 public:
  explicit Candidates(const GenerateArguments& arguments) : arguments_(arguments) {}

  std::optional<Item> next() override {
    if (given_up_ || (arguments_.filter().wants_all() && number_ == arguments_.count)) {
      return std::nullopt;
    }
    Item item;
    item.number = ++number_;
    item.puzzle = Puzzle{.board = board(number_)};
    return item;
  }

  void give_up() override { given_up_ = true; }

  [[nodiscard]] Board board(std::uint64_t number) const {
    Board board = random_board(arguments_.recipe, number);
    // These formats' colours count from 0.
    if (arguments_.to == "tatham" || arguments_.to == "poj") {
      board = Board(board.rows(), board.columns(), board.cells());
    }
    lay_out(board, arguments_.layout);
    return board;
  }

 private:
  const GenerateArguments& arguments_;
  std::size_t number_ = 0;
  std::atomic<bool> given_up_ = false;
};

class GenerateRun {
 public:
  explicit GenerateRun(const GenerateArguments& arguments)
      : arguments_(arguments),
        candidates_(arguments),
        writer_(arguments.to == "text" ? "json" : arguments.to) {}

  Status run() {
    check_arguments();
    run_batch(candidates_, arguments_.limits.resources(),
              {[this](const Item& item, Resources share, const std::function<bool()>& cancelled) {
                 return judge(item, arguments_.limits.options(share, cancelled));
               },
               [this](const Record& record) { return deliver(record); }});
    output_.write(writer_.finish());
    return interrupted() ? Status::interrupted : status_;
  }

 private:
  void check_arguments() const {
    const Recipe& recipe = arguments_.recipe;
    try {
      const Board sample = candidates_.board(1);
      arguments_.filter().require_possible(sample);
      if (arguments_.to != "text") {
        // A board with every colour, to learn before any work whether the format can hold them.
        std::vector<Color> cells(sample.cells().size());
        cells.back() = static_cast<Color>(recipe.colors - 1);
        Board full(recipe.rows, recipe.columns, cells);
        lay_out(full, arguments_.layout);
        static_cast<void>(BoardWriter(arguments_.to).add({.board = full, .move_limit = 1}));
      }
    } catch (const std::invalid_argument& error) {
      throw Fatal(Status::bad_input, error.what());
    }
  }

  /// A record with no length is a board that does not fit.
  [[nodiscard]] Record judge(const Item& item, const Options& options) {
    Record record;
    const Board board = candidates_.board(item.number);
    const std::optional<Rating> fitting = rate_if_fitting(board, arguments_.filter(), options);
    if (!fitting) {
      return record;
    }
    const Rating& rating = *fitting;
    record.length = rating.par.at_most;
    record.proved = rating.par.proved();
    record.write = [this, board, rating, number = item.number] {
      return write(board, rating, number);
    };
    return record;
  }

  bool deliver(const Record& record) {
    if (interrupted()) {
      return false;
    }
    if (!record.length) {
      return keep_trying();
    }
    if (!record.proved && (!arguments_.filter().wants_all() || arguments_.limits.exact)) {
      // Skipping it would make the series depend on the clock.
      return give_up("a board's par was not proved in time; raise --time-limit or add --exact");
    }
    output_.write(record.write());
    misses_ = 0;
    last_found_ = Clock::now();
    return ++written_ < arguments_.count;
  }

  bool keep_trying() {
    const std::optional<double> limit = arguments_.limits.options({}, nullptr).time_limit;
    const bool out_of_time =
        limit && std::chrono::duration<double>(Clock::now() - last_found_).count() > *limit;
    if (++misses_ < most_unfit_boards && !out_of_time) {
      return true;
    }
    return give_up(
        fmt::format("none of the last {} had the par and difficulty asked for; widen them, or "
                    "change the size or colours{}",
                    plural(misses_, "board"), out_of_time ? ", or raise --time-limit" : ""));
  }

  bool give_up(const std::string& cause) {
    complain(fmt::format("stopped after {} of {}: {}", written_, plural(arguments_.count, "board"),
                         cause));
    status_ = Status::not_reached;
    return false;
  }

  std::string write(const Board& board, const Rating& rating, std::size_t number) {
    Puzzle puzzle{.board = board};
    puzzle.known_optimum = rating.par.proved() ? std::optional(rating.par.at_most) : std::nullopt;
    if (arguments_.slack || arguments_.to == "tatham") {
      puzzle.move_limit = rating.par.at_most + arguments_.slack.value_or(0);
    }
    const std::string summary =
        fmt::format("par {}, greedy play {}, {}", figure(rating.par), rating.greedy,
                    rating.difficulty ? to_string(*rating.difficulty) : "not proved");
    if (arguments_.to == "text") {
      return fmt::format("{}Board {} of seed {}: {}\n{}", written_ > 0 ? "\n" : "", number,
                         arguments_.recipe.seed, summary,
                         Painter(puzzle, output_.is_terminal() && color_allowed()).board(board));
    }
    std::string text = writer_.add(puzzle).text;
    if (arguments_.to == "json") {
      Json extra = estimate_json(rating.par);
      extra.update(
          {{"greedy", rating.greedy},
           {"difficulty", rating.difficulty ? Json(to_string(*rating.difficulty)) : Json()},
           {"seed", arguments_.recipe.seed},
           {"number", number}});
      return text.substr(0, text.rfind('}')) + ',' + json_line(extra).substr(1);
    }
    if (!rating.par.proved() || (arguments_.to != "header" && arguments_.to != "tatham")) {
      complain(fmt::format("board {}: {}", written_ + 1, summary));
    }
    return text;
  }

  const GenerateArguments& arguments_;
  Candidates candidates_;
  BoardWriter writer_;
  OutputFile output_;
  Status status_ = Status::answered;
  std::size_t written_ = 0;
  std::size_t misses_ = 0;
  Clock::time_point last_found_ = Clock::now();
};

}  // namespace

Status run_generate(const GenerateArguments& arguments) { return GenerateRun(arguments).run(); }

}  // namespace floodit::cli
