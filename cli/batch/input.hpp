#pragma once

#include <atomic>
#include <floodit/floodit.hpp>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "system/file.hpp"

namespace floodit::cli {

/// Boards `index`, `index + count` and so on, counted from 1.
struct Shard {
  std::size_t index = 1;
  std::size_t count = 1;
};

struct InputOptions {
  std::vector<std::string> files;
  std::optional<std::string> board;
  ReadOptions read;
  Shard shard;
  /// Moves to make on every board.
  std::optional<std::string> played;
};

/// A board, or the reason that there is none in its place.
struct Item {
  /// Counted from 1 across all the files.
  std::size_t number = 0;
  /// The file and line, for messages.
  std::string place;
  /// The name of its file if there are several; otherwise empty.
  std::string file;
  /// The format of its file, if that is known.
  std::string format;
  std::optional<Puzzle> puzzle;
  std::string error;
  /// The puzzle's doubts as one message; empty if it has none.
  std::string doubts;
  /// How far through the input it ends, from 0 to 1; 0 if that is not known.
  double fraction = 0;
};

/// A file and a line of it, or 0 for none, as messages name them.
std::string place_in(const std::string& name, std::size_t line);

/// The boards of all the inputs, in order.
class Input {
 public:
  /// Throws `Fatal` for bad options, and if standard output goes to one of the files.
  explicit Input(InputOptions options);

  [[nodiscard]] const std::vector<std::string>& files() const { return options_.files; }
  /// Throws `Fatal` if a file yet to come cannot be read, which `next` would only report in its
  /// turn.
  void require_readable() const;
  /// Throws `Fatal` if that output is one of the files, by any name.
  void require_not_read(const std::string& output) const {
    require_not_read(status_at(output), output);
  }

  /// `std::nullopt` after the last, or once a signal or `give_up` ends the reading.
  std::optional<Item> next();
  /// `next` gives it again.
  void put_back(Item item) { put_back_ = std::move(item); }
  /// After the last board: whether any input was in a judge's format, but lacked its closing zero.
  [[nodiscard]] bool lacked_terminator() const { return lacked_terminator_; }
  /// For any thread.
  void give_up() { given_up_ = true; }

 private:
  void require_not_read(const std::optional<FileStatus>& output, const std::string& name) const;
  std::optional<Item> next_of_any_shard();
  void open_next();
  void close();

  InputOptions options_;
  std::size_t opened_ = 0;
  std::size_t count_ = 0;
  std::string name_;
  std::unique_ptr<InputFile> file_;
  std::unique_ptr<std::istream> stream_;
  std::optional<BoardReader> reader_;
  std::optional<Item> put_back_;
  std::uint64_t total_bytes_ = 0;
  std::uint64_t closed_bytes_ = 0;
  bool lacked_terminator_ = false;
  std::atomic<bool> given_up_ = false;
};

}  // namespace floodit::cli
