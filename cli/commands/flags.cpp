#include "commands/flags.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <sstream>

namespace floodit::cli {
namespace {

/// Numbers from 0 up with `separator` between them; none if the text is anything else.
template <class Number = int>
std::vector<Number> parse_numbers(const std::string& text, char separator) {
  std::istringstream parts(text + separator);
  std::vector<Number> numbers;
  char after = 0;
  for (Number number = 0; parts.peek() != EOF; numbers.push_back(number)) {
    if (!(parts >> number >> after) || number < 0 || after != separator) {
      return {};
    }
  }
  return numbers;
}

template <class Number>
std::pair<Number, Number> parse_range(const std::string& flag, const std::string& text) {
  const std::size_t dots = text.find("..");
  const std::vector<Number> ends = parse_numbers<Number>(
      dots == std::string::npos ? text : text.substr(0, dots) + ':' + text.substr(dots + 2), ':');
  if (ends.empty() || ends.size() > 2 || ends.front() > ends.back()) {
    refuse(flag + ": expected a number or a range such as 2..5, found " + text);
  }
  return {ends.front(), ends.back()};
}

Rectangle parse_crop(const std::string& text) {
  const std::vector<int> parts = parse_numbers(text, ',');
  if (parts.size() != 4) {
    refuse("--crop: expected X,Y,W,H in pixels, found " + text);
  }
  return {parts[0], parts[1], parts[2], parts[3]};
}

Shard parse_shard(const std::string& text) {
  const std::vector<int> parts = parse_numbers(text, '/');
  if (parts.size() != 2 || parts[0] < 1 || parts[0] > parts[1]) {
    refuse("--shard: expected I/N with I from 1 to N, found " + text);
  }
  return {static_cast<std::size_t>(parts[0]), static_cast<std::size_t>(parts[1])};
}

/// In bytes.
std::size_t parse_size(const std::string& text) {
  std::istringstream parts(text);
  double amount = 0;
  std::string unit;
  const bool has_amount = static_cast<bool>(parts >> amount);
  std::getline(parts >> std::ws, unit);
  std::transform(unit.begin(), unit.end(), unit.begin(),
                 [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  const std::size_t power = unit.empty() ? 0 : std::string_view("bkmgt").find(unit[0]);
  const std::string rest = unit.empty() ? "" : unit.substr(1);
  if (!has_amount || amount <= 0 || power == std::string_view::npos ||
      !(rest.empty() || rest == "b" || rest == "ib")) {
    refuse("--memory-limit:expected a size such as 512M or 4G, found " + text);
  }
  return static_cast<std::size_t>(std::clamp(amount * std::pow(1024.0, power), 1.0, 1e18));
}

/// Flags that are added while it lasts are listed under this heading.
class HelpGroup {
 public:
  HelpGroup(CLI::App& command, const std::string& heading)
      : defaults_(*command.option_defaults()), outer_(defaults_.get_group()) {
    defaults_.group(heading);
  }
  // NOLINTNEXTLINE(bugprone-exception-escape): this name was taken before.
  ~HelpGroup() { defaults_.group(outer_); }

 private:
  CLI::OptionDefaults& defaults_;
  std::string outer_;
};

/// For a flag that would otherwise count as not given, as when a script's variable is unset.
CLI::Validator not_empty(const std::string& what) {
  return {[what](const std::string& text) { return text.empty() ? "expected " + what : ""; }, ""};
}

/// A flag whose value is `yes` or "ignore".
void add_yes_or_ignore(CLI::App& command, const std::string& flag, const std::string& yes,
                       std::optional<bool>& is_yes, const std::string& help) {
  add_text(command, flag, yes + "|ignore", help, [&is_yes](const std::string& name) {
    is_yes = name != "ignore";
  })->check(one_of({yes, "ignore"}));
}

void add_switch(CLI::App& command, const std::string& flag, std::optional<bool>& is_on,
                const std::string& help) {
  // The count is negative for --wrap=false.
  command.add_flag_function(
      flag, [&is_on](std::int64_t count) { is_on = count > 0; }, help);
}

void add_reading_options(CLI::App& command, ReadOptions& read) {
  add_value(command, "--wall", "NAME", read.wall, "The name that marks a wall; default #");
  add_yes_or_ignore(command, "--case", "match", read.match_case, "Whether a and A are two colours");
  add_yes_or_ignore(command, "--blank-rows", "split", read.split_at_blank_rows,
                    "Whether a blank row ends a board");
  add_count(command, "--skip-rows", read.skip_rows, "The lines above a board that are not cells");
  add_count(command, "--skip-columns", read.skip_columns, "The first columns that are not cells");
  add_value(command, "--cells", "characters|words", read.cells, "What each cell of a row is")
      ->check(one_of({"characters", "words"}));
  command.add_flag("--guess", read.guess,
                   "Take the likeliest reading of an unclear text or picture");
}

void add_screenshot_options(CLI::App& command, ScreenshotOptions& hints) {
  const HelpGroup group(command, "Screenshots");
  add_text(command, "--size", "WxH", "The board's columns and rows",
           [&hints](const std::string& text) {
             std::tie(hints.columns, hints.rows) = parse_board_size(text);
           });
  add_value(command, "--colors", "K", hints.colors, "The number of colours");
  add_text(command, "--crop", "X,Y,W,H", "The pixels that hold the board",
           [&hints](const std::string& text) { hints.crop = parse_crop(text); });
}

}  // namespace

std::pair<int, int> parse_board_size(const std::string& text) {
  const std::vector<int> sides = parse_numbers(text, 'x');
  if (sides.empty() || sides.size() > 2 || sides.front() < 1 || sides.back() < 1) {
    refuse("--size: expected WxH, such as 14x14, found " + text);
  }
  return {sides.front(), sides.back()};
}

std::pair<double, double> parse_decimal_range(const std::string& flag, const std::string& text) {
  return parse_range<double>(flag, text);
}

Estimate parse_whole_range(const std::string& flag, const std::string& text) {
  const auto [lowest, highest] = parse_range<int>(flag, text);
  return {lowest, highest};
}

CLI::Validator one_of(const std::vector<std::string>& names) {
  const auto check = [names](const std::string& text) {
    const bool is_known = std::find(names.begin(), names.end(), text) != names.end();
    return is_known ? "" : fmt::format("{} not in {{{}}}", text, fmt::join(names, ","));
  };
  // Its name carries the choices to the completion scripts.
  return {check, "", fmt::format("{}", fmt::join(names, " "))};
}

CLI::Validator from_one_to(int most) { return CLI::Range(1, most).description(""); }

CLI::Option* add_text(CLI::App& command, const std::string& flag, const std::string& value_name,
                      const std::string& help,
                      const std::function<void(const std::string&)>& store) {
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): std::function frees its copy.
  const CLI::callback_t take_each = [store](const CLI::results_t& texts) {
    std::for_each(texts.begin(), texts.end(), store);
    return true;
  };
  return command.add_option(flag, take_each, help)->type_name(value_name);
}

CLI::Option* add_count(CLI::App& command, const std::string& flag, std::optional<int>& count,
                       const std::string& help) {
  return add_value(command, flag, "N", count, help)
      ->check(CLI::Range(0, most_count).description(""));
}

CLI::Option* add_path(CLI::App& command, const std::string& flag, std::string& path,
                      const std::string& help) {
  return add_value(command, flag, "FILE", path, help)->check(not_empty("a file"));
}

void add_layout_options(CLI::App& command, ReadOptions& read) {
  const HelpGroup group(command, "Input");
  add_value(command, "--start", "CELL", read.start,
            "top-left (default), top-right, bottom-left, bottom-right, center, ROW,COL "
            "counted from 0, a graph's node, or best: the one that needs the fewest moves")
      ->check(not_empty("a cell"));
  add_text(command, "--neighbors", "4|8|hex|triangle",
           "The cells that a cell touches; hex shifts odd rows right",
           [&read](const std::string& name) { read.neighbors = neighbors_named(name); })
      ->check(one_of(neighbors_names));
  add_switch(command, "--wrap", read.wrap, "Join opposite edges");
  add_switch(command, "--free", read.free, "A move may recolour any region, as in KAMI");
  add_value(command, "--goal", "COLOR", read.goal, "The colour that the board must end in")
      ->check(not_empty("a colour"));
}

CLI::Option* add_files(CLI::App& command, std::vector<std::string>& files, const std::string& help,
                       const std::string& name) {
  return add_text(command, name, "", help,
                  [&files](const std::string& file) { files.push_back(file); })
      ->expected(1, -1)
      ->allow_extra_args();
}

void add_move_limit(CLI::App& command, std::optional<int>& move_limit) {
  add_count(command, "--limit", move_limit, "The moves allowed; default the input's");
}

void add_input_options(CLI::App& command, InputOptions& input) {
  const HelpGroup group(command, "Input");
  add_value(command, "--board", "TEXT", input.board, "The board itself, in place of a file");
  add_value(command, "--format", "NAME", input.read.format,
            fmt::format("auto (default), {}", fmt::join(readable_formats(), ", ")));
  add_layout_options(command, input.read);
  add_value(command, "--played", "MOVES", input.played,
            "The moves made so far, after any that the input has; red@3,4 names a cell");
  add_text(command, "--shard", "I/N", "Take only boards I, I+N, I+2N and so on, counted from 1",
           [&input](const std::string& text) { input.shard = parse_shard(text); });
  add_reading_options(command, input.read);
  add_screenshot_options(command, input.read.screenshot);
}

void add_time_limit(CLI::App& command, std::optional<double>& limit, const std::string& help) {
  const auto store = [&limit](double seconds) {
    if (!(seconds >= 0)) {
      throw CLI::ValidationError("--time-limit", "expected 0 or more seconds");
    }
    limit = seconds;
  };
  command.add_option_function<double>("--time-limit", store, help)->type_name("SECONDS");
}

void add_limit_options(CLI::App& command, Limits& limits) {
  constexpr int most_threads = 4096;
  const HelpGroup group(command, "Limits");
  add_time_limit(command, limits.time_limit, "For each board; default 10");
  command.add_flag("--exact", limits.exact,
                   "No default time limit, and an unproved answer exits 3");
  add_text(command, "--memory-limit", "SIZE",
           "For the process, such as 512M or 4G; default half of the machine's or cgroup's",
           [&limits](const std::string& text) { limits.memory = parse_size(text); });
  add_value(command, "--threads", "N", limits.threads,
            "Default: the processors that this process may use")
      ->check(from_one_to(most_threads));
}

}  // namespace floodit::cli
