#include "batch/input.hpp"

#include <fmt/format.h>

#include <floodit/image_files.hpp>
#include <sstream>

#include "system/console.hpp"
#include "system/paths.hpp"
#include "system/status.hpp"

namespace floodit::cli {
namespace {

/// 0 if any size is unknown.
std::uint64_t total_size(const std::vector<std::string>& files) {
  std::uint64_t total = 0;
  for (const std::string& path : files) {
    const std::optional<FileStatus> status = input_status(path);
    if (!is_regular(status)) {
      return 0;
    }
    total += status->size;
  }
  return total;
}

/// A game's ID or link, given where a file was expected.
bool is_id(const std::string& argument) {
  if (status_at(argument)) {
    return false;
  }
  std::istringstream text(argument);
  BoardReader reader(text);
  try {
    static_cast<void>(reader.next());
  } catch (const InputError&) {
    // It will be reported when the argument is read for good.
  }
  return reader.format() == "tatham" || reader.format() == "colorfill" ||
         reader.format() == "openflood" || reader.format() == "link";
}

void make_moves(Item& item, const std::string& moves) {
  Puzzle& puzzle = *item.puzzle;
  try {
    Game game = Game::of(puzzle);
    game.tap(read_taps(game.position(), moves));
    game.save_to(puzzle);
  } catch (const InputError& error) {
    item.error = fmt::format("--played, on board {}: {}", item.number, error.cause());
    item.puzzle.reset();
  }
}

}  // namespace

Input::Input(InputOptions options) : options_(std::move(options)) {
  if (options_.board && !options_.files.empty()) {
    refuse("give files or --board, not both");
  }
  std::istringstream nothing;
  const BoardReader checks_the_options(nothing, options_.read);
  if (options_.files.empty()) {
    options_.files = {"-"};
    if (!options_.board && Handle(Handle::Standard::input).is_terminal()) {
      complain(fmt::format("type or paste a board, then press {}", end_of_input_keys));
    }
  }
  options_.read.image_decoder = decode_image;
  total_bytes_ = options_.board ? 0 : total_size(options_.files);
  require_not_read(redirected_output(), "standard output");
}

void Input::require_readable() const {
  for (std::size_t file = opened_; file < options_.files.size(); ++file) {
    if (!options_.board && !is_id(options_.files[file])) {
      InputFile::require_readable(options_.files[file]);
    }
  }
}

void Input::require_not_read(const std::optional<FileStatus>& output,
                             const std::string& name) const {
  for (const std::string& file : options_.files) {
    if (output && !options_.board && is_same_file(input_status(file), output)) {
      refuse(name + ": is also an input");
    }
  }
}

std::optional<Item> Input::next() {
  if (put_back_) {
    return std::exchange(put_back_, std::nullopt);
  }
  for (;;) {
    std::optional<Item> item = next_of_any_shard();
    if (!item) {
      return item;
    }
    item->number = ++count_;
    item->file = options_.files.size() > 1 ? name_ : "";
    item->format = reader_ ? reader_->format() : options_.read.format;
    if ((count_ - 1) % options_.shard.count == options_.shard.index - 1) {
      if (item->puzzle && options_.played) {
        make_moves(*item, *options_.played);
      }
      const std::uint64_t used = closed_bytes_ + (file_ ? file_->bytes_used() : 0);
      item->fraction =
          total_bytes_ == 0 ? 0 : static_cast<double>(used) / static_cast<double>(total_bytes_);
      return item;
    }
  }
}

std::optional<Item> Input::next_of_any_shard() {
  Item item;
  try {
    while (reader_ || opened_ < options_.files.size()) {
      if (!reader_) {
        open_next();
      } else if (item.puzzle = reader_->next(); item.puzzle) {
        item.place = place_in(name_, item.puzzle->line);
        for (const Remark& remark : item.puzzle->remarks) {
          item.doubts +=
              (item.doubts.empty() ? item.place + ": unsure: " : "; ") + with_flags(remark);
        }
        return item;
      } else {
        close();
      }
    }
    return std::nullopt;
  } catch (const InputError& error) {
    item.error = place_in(name_, error.line()) + ": " + with_flags(remark_of(error));
  } catch (const Fatal& error) {
    if (error.status() == Status::interrupted) {
      return std::nullopt;
    }
    item.error = error.what();
    close();
  }
  return item;
}

std::string place_in(const std::string& name, std::size_t line) {
  return line == 0 ? name : fmt::format("{}, line {}", name, line);
}

void Input::open_next() {
  const std::string& path = options_.files[opened_++];
  if (options_.board || is_id(path)) {
    name_ = options_.board ? "--board" : "argument " + std::to_string(opened_);
    stream_ = std::make_unique<std::istringstream>(options_.board.value_or(path));
  } else {
    name_ = input_name(path);
    file_ = std::make_unique<InputFile>(path);
    file_->give_up_on(given_up_);
    stream_ = std::make_unique<std::istream>(file_.get());
  }
  reader_.emplace(*stream_, options_.read);
}

void Input::close() {
  lacked_terminator_ = lacked_terminator_ || (reader_ && reader_->lacked_terminator());
  closed_bytes_ += file_ ? file_->bytes_used() : 0;
  reader_.reset();
  stream_.reset();
  file_.reset();
}

}  // namespace floodit::cli
