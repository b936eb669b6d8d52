// The lines of a journal. docs/batches.md gives its format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "batch/input.hpp"
#include "batch/stored_lines.hpp"
#include "output/records.hpp"

namespace floodit::cli {

/// With its line end. It reads all the input's files.
std::string journal_heading(const Input& input, const std::string& settings);
/// The settings as a heading has them, and those of a heading; none if it is damaged.
std::string quoted_settings(const std::string& settings);
std::optional<std::string> settings_in(const std::string& heading);

/// `end` is the size of the results with this record.
std::string journal_entry(const Record& record, std::uint64_t end);
/// The summary of the next record, if it is whole in results of that size. It moves `end` on.
std::optional<Record> read_entry(StoredLines& journal, std::uint64_t results_size,
                                 std::uint64_t& end);

[[noreturn]] void refuse_other_input(const std::string& results);

/// Whether the stored record can stand for the item, which it cannot if its moves give nodes by
/// number where they have ids. Calls `refuse_other_input` if it is another board's, or none's.
bool can_stand_for(const Record& stored, const std::optional<Item>& item, bool has_move_text,
                   const std::string& results);

}  // namespace floodit::cli
