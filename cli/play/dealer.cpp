#include "play/dealer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <utility>

#include "play/keys.hpp"
#include "system/console.hpp"
#include "system/paths.hpp"
#include "system/status.hpp"

namespace floodit::cli {
namespace {

bool input_is_redirected() {
  const std::optional<FileStatus> status = input_status("-");
  return status && status->kind != FileStatus::Kind::device;
}

/// Short enough to type again.
std::uint64_t fresh_seed() { return std::random_device()() % 1'000'000; }

std::string objection(const Board& board) {
  if (board.is_graph()) {
    return "a graph cannot be drawn, so it cannot be played";
  }
  if (board.color_count() > Keys::most_colors) {
    return fmt::format("there are keys for {} colours, and this board has {}", Keys::most_colors,
                       board.color_count());
  }
  return "";
}

}  // namespace

Dealer::Dealer(const InputOptions& input, std::optional<std::uint64_t> seed)
    : read_(input.read), shard_(input.shard) {
  const std::vector<std::string>& files = input.files;
  const bool named = !files.empty() || input.board;
  if (named && seed) {
    refuse("give boards or --seed, not both");
  }
  if (!named && (seed || !input_is_redirected())) {
    if (input.played) {
      refuse("--played needs a board to play them on");
    }
    recipe_.rows = read_.screenshot.rows.value_or(recipe_.rows);
    recipe_.columns = read_.screenshot.columns.value_or(recipe_.columns);
    recipe_.colors = read_.screenshot.colors.value_or(recipe_.colors);
    recipe_.seed = seed ? *seed : fresh_seed();
    return;
  }
  input_.emplace(input);
  // Boards typed at the terminal must all be read before it is needed for keys.
  all_typed_ = Handle(Handle::Standard::input).is_terminal() &&
               std::count(files.begin(), files.end(), "-") > 0;
  for (std::optional<Item> item; all_typed_ && (item = input_->next());) {
    typed_.push_back(std::move(*item));
  }
}

std::optional<Item> Dealer::next() {
  std::optional<Item> item = input_ ? read() : deal();
  if (item && item->puzzle) {
    if (const std::string cause = objection(item->puzzle->board); !cause.empty()) {
      item->error = item->place + ": " + cause;
      item->puzzle.reset();
    }
  }
  if (!input_ && !item->puzzle) {
    refuse(item->error);
  }
  return item;
}

void Dealer::give_up() {
  if (input_) {
    input_->give_up();
  }
}

std::optional<Item> Dealer::read() {
  if (typed_.empty()) {
    return all_typed_ ? std::nullopt : input_->next();
  }
  Item item = std::move(typed_.front());
  typed_.pop_front();
  return item;
}

Item Dealer::deal() {
  Item item;
  item.number = std::exchange(shard_.index, shard_.index + shard_.count);
  item.place = fmt::format("seed {}, board {}", recipe_.seed, item.number);
  try {
    // Read back from text, so that the flags mean just what they do for a file.
    const std::string text = write_json(Puzzle{.board = random_board(recipe_, item.number)});
    ReadOptions options = read_;
    options.format = "json";
    item.puzzle = read_boards(text, options).at(0);
  } catch (const InputError& error) {
    item.error = with_flags(remark_of(error));
  } catch (const std::invalid_argument& error) {
    item.error = error.what();
  }
  return item;
}

}  // namespace floodit::cli
