#pragma once

#include <deque>
#include <exception>
#include <floodit/error.hpp>
#include <optional>
#include <utility>

#include "formats/lines.hpp"

namespace floodit::detail {

/// The lines of a file of answers, just as they are, with a way to look ahead and to go back.
class AnswerLines {
 public:
  explicit AnswerLines(std::istream& input) : decoder_(input) {}

  /// The line of that number; null if the text ends before it. It must not be forgotten.
  const Line* at(std::size_t number) {
    while (decoder_.count() < number && read_one()) {
    }
    return number <= decoder_.count() ? &kept_[number - kept_.front().number] : nullptr;
  }
  /// The number of the next line to take.
  [[nodiscard]] std::size_t place() const { return place_; }
  void go_to(std::size_t number) { place_ = number; }

  /// Throws `InputError`, once, where the input stops being text.
  std::optional<Line> take() {
    if (const Line* line = at(place_)) {
      ++place_;
      return *line;
    }
    if (error_) {
      std::rethrow_exception(std::exchange(error_, nullptr));
    }
    return std::nullopt;
  }

  /// Forgets all that was taken, but for the last line.
  void forget() {
    while (!kept_.empty() && kept_.front().number + 1 < place_) {
      kept_.pop_front();
    }
  }

 private:
  bool read_one() {
    try {
      std::optional<std::string> text = decoder_.next_line();
      if (text) {
        kept_.push_back({decoder_.count(), std::move(*text)});
      }
      return text.has_value();
    } catch (const InputError&) {
      error_ = std::current_exception();
      return false;
    }
  }

  Decoder decoder_;
  std::deque<Line> kept_;
  std::size_t place_ = 1;
  std::exception_ptr error_;
};

}  // namespace floodit::detail
