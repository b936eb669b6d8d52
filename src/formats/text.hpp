#pragma once

#include <cstdint>
#include <floodit/board.hpp>
#include <floodit/error.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/scan.hpp"
#include "base/spelling.hpp"
#include "base/unicode.hpp"

namespace floodit::detail {

using Tokens = std::vector<std::string_view>;

/// Splitting stops here, well past what a board may have, so that a huge line costs no more.
inline constexpr std::size_t most_tokens = max_cells + 16;

std::string_view trim(std::string_view text);

/// The words between blanks.
Tokens split_words(std::string_view text);
/// The words between blanks, commas, semicolons and quotes: a row of numbers, however saved.
Tokens split_fields(std::string_view text);
/// The characters of a run.
Tokens split_cells(std::string_view text);
/// The parts between the separators, empty ones too.
Tokens split_at(std::string_view text, char separator);

/// Undoes what word processors do to spaces and quotes.
std::string tidied(std::string text);

bool has_letter(std::string_view text);
/// Whether it is among the words, which have blanks between them.
bool is_one_of(std::string_view word, std::string_view words);
/// Whether that many letters added, dropped, changed or swapped make one text the other.
bool is_within(std::string_view one, std::string_view other, int slips);

/// A spreadsheet or NumPy may write 3 as `3.0` or `3.000e+00`. Other text stays as it is.
std::string_view as_whole_number(std::string_view text);

/// The value of a run of digits, held at 10^18 if larger.
std::optional<std::uint64_t> to_number(std::string_view text);
/// Likewise, if it fits an `int`.
std::optional<int> to_int(std::string_view text);
bool all_numbers(const Tokens& tokens);
/// Whether it has only digits, and what `split_fields` takes for separators.
bool is_only_numbers(std::string_view text);
/// The side of a square of that area, if there is one.
std::optional<std::size_t> square_side(std::size_t area);

/// In quotes, and cut short if long, for a message.
std::string in_quotes(std::string_view text);
/// "expected `what`, found '`found`'".
InputError unexpected_text(std::size_t line, std::string_view what, std::string_view found);
std::string joined_by(std::string_view separator, const std::vector<std::string>& parts);

}  // namespace floodit::detail
