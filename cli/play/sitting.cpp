#include "play/sitting.hpp"

#include "play/dealer.hpp"
#include "play/round.hpp"
#include "system/signals.hpp"

namespace floodit::cli {
namespace {

/// One run of the command: round after round, and what is left to say afterwards.
class Sitting {
 public:
  explicit Sitting(const PlayArguments& arguments) : arguments_(arguments), dealer_(arguments) {}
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
      throw Fatal(Status::bad_input, "there is no board to play");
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
      round_.emplace(std::move(item), arguments_);
      return;
    }
    status_ = Status::bad_input;
    if (round_) {
      round_->tell("Skipped " + printable(item.error));
    }
  }

  void keep_record() {
    if (round_ && arguments_.output == "json") {
      records_ += round_->json_record();
      return;
    }
    const std::string record =
        round_ ? round_->record(output_.is_terminal() && color_allowed()) : "";
    records_ += records_.empty() || record.empty() ? record : "\n" + record;
  }

  // In the background, because a pipe may keep the next board waiting.
  void ask_for_board() {
    round_->tell("Waiting for the next board...");
    if (!dealing_) {
      dealing_.emplace([this](const auto& /*cancelled*/) { return dealer_.next(); });
    }
  }

  void take_board_if_dealt() {
    if (!dealing_ || !dealing_->result()) {
      return;
    }
    std::optional<Item> item = *dealing_->result();
    dealing_.reset();
    if (item) {
      begin(std::move(*item));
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
    while (!interrupted() && round_->awaits_review()) {
      terminal.show(round_->lines(terminal.size()));
      if (terminal.next_key()) {
        return;
      }
    }
  }

  const PlayArguments& arguments_;
  Dealer dealer_;
  std::optional<Task<std::optional<Item>>> dealing_;
  std::optional<Round> round_;
  OutputFile output_;
  std::vector<std::string> complaints_;
  std::string records_;
  Status status_ = Status::answered;
};

}  // namespace

Status run_play(const PlayArguments& arguments) {
  require_terminal();
  return Sitting(arguments).run();
}

}  // namespace floodit::cli
