#include "commands/commands.hpp"
#include "commands/flags.hpp"
#include "play/dealer.hpp"
#include "play/round.hpp"
#include "system/signals.hpp"

namespace floodit::cli {
namespace {

struct PlayArguments {
  InputOptions input;
  Limits limits;
  /// The moves allowed, in place of the input's limit.
  std::optional<int> move_limit;
  std::optional<std::uint64_t> seed;
  /// How the reviews are printed: "text" or "json".
  std::string output = "text";
};

/// One run of the command: round after round, and what is left to say afterwards.
class Sitting {
 public:
  explicit Sitting(const PlayArguments& arguments)
      : arguments_(arguments), dealer_(arguments.input, arguments.seed) {}
  Sitting(const Sitting&) = delete;
  Sitting& operator=(const Sitting&) = delete;
  ~Sitting() { dealer_.give_up(); }

  Status run() {
    for (std::optional<Item> item; !round_ && (item = dealer_.next());) {
      begin(std::move(*item));
    }
    if (round_) {
      FullScreen terminal;
      play(terminal);
      finish_review(terminal);
      keep_record();
    } else if (complaints_.empty() && !interrupted()) {
      refuse("there is no board to play");
    }
    for (const std::string& complaint : complaints_) {
      complain(complaint);
    }
    output_.write(records_);
    return interrupted() ? Status::interrupted : status_;
  }

 private:
  void begin(Item item) {
    complaints_.push_back(item.puzzle ? item.doubts : item.error);
    if (item.puzzle) {
      keep_record();
      round_.emplace(std::move(item), arguments_.move_limit, arguments_.limits);
      return;
    }
    status_ = Status::bad_input;
    if (round_) {
      round_->tell("Skipped " + printable(item.error));
    }
  }

  void keep_record() {
    if (!round_ || !round_->has_moves()) {
      return;
    }
    if (arguments_.output == "json") {
      records_ += round_->json_record();
    } else {
      records_ += (records_.empty() ? "" : "\n") + round_->record(output_.shows_color());
    }
  }

  // In the background, because a pipe may keep the next board waiting.
  void ask_for_board() {
    round_->tell("Waiting for the next board...");
    if (!dealing_) {
      dealing_.emplace(Options(), [this](const Options& /*unused*/) { dealt_ = dealer_.next(); });
    }
  }

  void take_board_if_dealt() {
    if (!dealing_ || !dealing_->poll()) {
      return;
    }
    dealing_.reset();
    if (dealt_) {
      begin(std::move(*dealt_));
    } else {
      round_->tell("That was the last board.");
    }
  }

  void play(FullScreen& terminal) {
    while (!interrupted()) {
      terminal.show(round_->lines(terminal.size()));
      const std::optional<int> key = terminal.next_key();
      take_board_if_dealt();
      const std::optional<Command> command = key ? round_->press(*key) : std::nullopt;
      if (command == Command::quit) {
        return;
      }
      if (command == Command::next) {
        ask_for_board();
      }
    }
  }

  void finish_review(FullScreen& terminal) {
    round_->tell("Reviewing the game; any key skips it.");
    while (!interrupted() && round_->has_moves() && round_->awaits_review()) {
      terminal.show(round_->lines(terminal.size()));
      if (terminal.next_key()) {
        return;
      }
    }
  }

  const PlayArguments& arguments_;
  Dealer dealer_;
  std::optional<Item> dealt_;
  std::optional<Task> dealing_;
  std::optional<Round> round_;
  OutputFile output_;
  std::vector<std::string> complaints_;
  std::string records_;
  Status status_ = Status::answered;
};

}  // namespace

Run declare_play(CLI::App& command) {
  const auto arguments = std::make_shared<PlayArguments>();
  add_files(command, arguments->input.files,
            "Boards to play; if none, random ones of --size and --colors");
  add_move_limit(command, arguments->move_limit);
  add_choice(command, "--output", arguments->output, {"text", "json"},
             "The reviews after quitting: text (default) or json");
  add_text(command, "--seed", "S", "Deal the boards that generate gives for this seed",
           [&seed = arguments->seed](const std::string& text) { seed = seed_of(text); });
  add_input_options(command, arguments->input);
  add_limit_options(command, arguments->limits);
  command.footer(R"(Examples:
  floodit play
  floodit play --size 10x10 --colors 5 --seed 7
  floodit play --size 6x6 --colors 4 --free
  floodit play examples/board.txt)");
  return [arguments]() -> Status {
    if constexpr (has_full_screen) {
      require_terminal();
      return Sitting(*arguments).run();
    }
    refuse(
        "play needs a POSIX terminal, such as WSL's; on Windows, play on floodit's web page, which "
        "docs/web.md describes");
  };
}

}  // namespace floodit::cli
