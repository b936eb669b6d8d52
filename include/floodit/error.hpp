#pragma once

#include <cstddef>
#include <floodit/position.hpp>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace floodit {

/// Input that cannot be read. `what()` gives the line and the cause.
class InputError : public std::runtime_error {
 public:
  InputError(std::size_t line, const std::string& cause);

  /// Counted from 1; 0 if the fault has no line.
  [[nodiscard]] std::size_t line() const { return line_; }
  /// May quote the input, control characters and all: see `printable`.
  [[nodiscard]] std::string_view cause() const;

 private:
  std::size_t line_;
  std::size_t cause_length_;
};

/// A piece of a message. A program may put its own words in place of a piece that names an option
/// or a cell.
struct Phrase {
  std::string text;
  /// If not empty, the text names this field of the options, such as "match_case".
  std::string option = {};
  /// What to set it to, such as "true" or "grid"; empty if the message does not say.
  std::string value = {};
  /// If not empty, the cells that the message is about. The text names the first, which may be off
  /// the board. Of very many, some are left out.
  std::vector<Position> cells = {};
  /// Whether the text names its option in everyday words, such as "the goal", that suit any
  /// program. The board itself may have set it.
  bool everyday = false;
  /// If not empty, the message asks how to read a text, and this describes the reading that the
  /// option's value chooses, such as "one board of 4 rows".
  std::string reading = {};
};

/// The message of an error or a doubt.
using Remark = std::vector<Phrase>;

/// What any exception says; of an `InputError`, its cause.
[[nodiscard]] Remark remark_of(const std::exception& error);

/// The remark as one text. If given, `name_option` words each phrase that names an option, unless
/// it is `everyday`.
[[nodiscard]] std::string in_words(
    const Remark& remark, const std::function<std::string(const Phrase&)>& name_option = nullptr);

/// Where `remark_of` finds an exception's remark.
class HasRemark {
 public:
  explicit HasRemark(const Remark& remark) : remark_(std::make_shared<Remark>(remark)) {}

  [[nodiscard]] const Remark& remark() const { return *remark_; }

 private:
  /// Shared, since copying an exception must not throw.
  std::shared_ptr<const Remark> remark_;
};

/// An `Error` whose message is a remark. `before` is what its constructor takes before that.
template <class Error>
class Remarked final : public Error, public HasRemark {
 public:
  template <class... Before>
  explicit Remarked(const Remark& remark, Before... before)
      : Error(before..., in_words(remark)), HasRemark(remark) {}
};

/// Safe for a terminal: control characters, bidirectional overrides and isolates, and bytes that
/// are not UTF-8 are written as `\xNN`.
[[nodiscard]] std::string printable(std::string_view text);

}  // namespace floodit
