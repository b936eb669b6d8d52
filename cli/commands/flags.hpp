// The flags that several commands have.
#pragma once

#include <CLI/CLI.hpp>

#include "batch/input.hpp"
#include "batch/limits.hpp"

namespace floodit::cli {

/// The columns and rows of `WxH`, or of `N` for a square. All throw `Fatal` for a bad text.
std::pair<int, int> parse_board_size(const std::string& text);
/// `A..B`, or one number.
std::pair<double, double> parse_decimal_range(const std::string& flag, const std::string& text);
Estimate parse_whole_range(const std::string& flag, const std::string& text);

CLI::Validator one_of(const std::vector<std::string>& names);
template <std::size_t Count>
CLI::Validator one_of(const std::array<std::string_view, Count>& names) {
  return one_of(std::vector<std::string>(names.begin(), names.end()));
}
inline constexpr int most_count = 1'000'000'000;
CLI::Validator from_one_to(int most);

/// A flag whose value `store` reads.
CLI::Option* add_text(CLI::App& command, const std::string& flag, const std::string& value_name,
                      const std::string& help,
                      const std::function<void(const std::string&)>& store);
/// Each type that CLI11 converts is slow to compile, so it is given only numbers.
template <class Value>
CLI::Option* add_value(CLI::App& command, const std::string& flag, const std::string& value_name,
                       Value& value, const std::string& help) {
  if constexpr (std::is_assignable_v<Value&, std::string>) {
    return add_text(command, flag, value_name, help,
                    [&value](const std::string& text) { value = text; });
  } else {
    return command.add_option(flag, value, help)->type_name(value_name);
  }
}
template <class Names = std::vector<std::string>>
CLI::Option* add_choice(CLI::App& command, const std::string& flag, std::string& choice,
                        const Names& names, const std::string& help) {
  return add_value(command, flag, "NAME", choice, help)->check(one_of(names));
}
/// From 0 to `most_count`.
CLI::Option* add_count(CLI::App& command, const std::string& flag, std::optional<int>& count,
                       const std::string& help);
CLI::Option* add_path(CLI::App& command, const std::string& flag, std::string& path,
                      const std::string& help);

CLI::Option* add_files(CLI::App& command, std::vector<std::string>& files,
                       const std::string& help = "Files of boards; standard input if none, or -",
                       const std::string& name = "FILE");
void add_move_limit(CLI::App& command, std::optional<int>& move_limit);
/// The start, the neighbours and the rules.
void add_layout_options(CLI::App& command, ReadOptions& read);
/// Those, and all else about reading boards.
void add_input_options(CLI::App& command, InputOptions& input);
void add_time_limit(CLI::App& command, std::optional<double>& limit, const std::string& help);
void add_limit_options(CLI::App& command, Limits& limits);

}  // namespace floodit::cli
