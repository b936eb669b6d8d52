#pragma once

#include <floodit/formats.hpp>
#include <memory>
#include <optional>

#include "formats/lines.hpp"

namespace floodit::detail {

/// Reads one format.
class Parser {
 public:
  Parser() = default;
  Parser(const Parser&) = delete;
  Parser& operator=(const Parser&) = delete;
  virtual ~Parser() = default;

  /// The next board, or `std::nullopt` after the last. Throws `InputError`, but only after it has
  /// taken a line or reached the end, so that reading always advances.
  virtual std::optional<Puzzle> read(Lines& lines) = 0;
  /// After an error, moves on to where the next board seems to begin.
  virtual void recover(Lines& /*lines*/) {}
};

std::unique_ptr<Parser> make_aoj_parser();
std::unique_ptr<Parser> make_poj_parser();
std::unique_ptr<Parser> make_grid_parser();
std::unique_ptr<Parser> make_line_parser();
std::unique_ptr<Parser> make_header_parser();

/// The name of the format that the coming lines are in. Throws `InputError` if two fit.
std::string detect_format(Lines& lines);

}  // namespace floodit::detail
