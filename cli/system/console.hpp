#pragma once

#include <floodit/error.hpp>
#include <string>
#include <string_view>

namespace floodit::cli {

/// With quotes if it needs them, since it may be copied into a command.
std::string for_a_shell(const std::string& value);

/// The library's message, with its advice given as flags.
std::string with_flags(const Remark& remark);

/// A failure is ignored, as there is nowhere to report it.
void show_on_standard_error(std::string_view text);

/// Prints `floodit: message` on standard error, unless the message is empty.
void complain(std::string_view message);

/// The text, with `\uNNNN` for each character from DEL up that is not `printable`. JSON keeps its
/// meaning, and escape sequences for colours are left alone.
std::string with_unicode_escapes(std::string_view text);

/// Whether `NO_COLOR` and `TERM` allow colour on a terminal.
bool color_allowed();

/// Whether `COLORTERM` promises 24-bit colour.
bool has_true_color();

/// "1 move", "2 moves".
template <class Count>
std::string plural(Count count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace floodit::cli
