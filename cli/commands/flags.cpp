#include "commands/flags.hpp"

#include <fmt/ranges.h>

namespace floodit::cli {
namespace {

/// Flags that are added while it lasts are listed under this heading.
class HelpGroup {
 public:
  HelpGroup(CLI::App& command, const std::string& heading)
      : defaults_(*command.option_defaults()), outer_(defaults_.get_group()) {
    defaults_.group(heading);
  }
  ~HelpGroup() { defaults_.group(outer_); }

 private:
  CLI::OptionDefaults& defaults_;
  std::string outer_;
};

void add_reading_options(CLI::App& command, ReadOptions& read) {
  add_value(command, "--wall", "NAME", read.wall, "The name that marks a wall; default #");
  add_text(command, "--case", "match|ignore", "Whether a and A are two colours",
           [&read](const std::string& name) { read.match_case = name == "match"; })
      ->check(one_of({"match", "ignore"}));
  add_text(command, "--blank-rows", "split|ignore", "Whether a blank row ends a board",
           [&read](const std::string& name) { read.split_at_blank_rows = name == "split"; })
      ->check(one_of({"split", "ignore"}));
  add_count(command, "--skip-rows", read.skip_rows, "The lines above a board that are not cells");
  add_count(command, "--skip-columns", read.skip_columns, "The first columns that are not cells");
  add_value(command, "--cells", "characters|words", read.cells, "What each cell of a row is")
      ->check(one_of({"characters", "words"}));
  command.add_flag("--guess", read.guess, "Take the likeliest reading of a text that has several");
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

CLI::Validator one_of(const std::vector<std::string>& names) {
  // Its name carries the choices to the completion scripts.
  return CLI::IsMember(names).description("").name(fmt::format("{}", fmt::join(names, " ")));
}

CLI::Validator from_one_to(int most) { return CLI::Range(1, most).description(""); }

CLI::Validator not_empty(const std::string& what) {
  return {[what](const std::string& text) { return text.empty() ? "expected " + what : ""; }, ""};
}

CLI::Option* add_text(CLI::App& command, const std::string& flag, const std::string& value_name,
                      const std::string& help,
                      const std::function<void(const std::string&)>& store) {
  return command.add_option_function<std::string>(flag, store, help)->type_name(value_name);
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
  // The count is negative for --wrap=false.
  command.add_flag_function(
      "--wrap", [&read](std::int64_t count) { read.wrap = count > 0; }, "Join opposite edges");
  command.add_flag_function(
      "--free", [&read](std::int64_t count) { read.free = count > 0; },
      "A move may recolour any region, as in KAMI");
  add_value(command, "--goal", "COLOR", read.goal, "The colour that the board must end in")
      ->check(not_empty("a colour"));
}

void add_files(CLI::App& command, InputOptions& input, const std::string& help) {
  command.add_option("FILE", input.files, help)->type_name("");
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
  add_text(command, "--shard", "I/N", "Take only boards I, I+N, I+2N and so on, counted from 1",
           [&input](const std::string& text) { input.shard = parse_shard(text); });
  add_reading_options(command, input.read);
  add_screenshot_options(command, input.read.screenshot);
}

void add_limit_options(CLI::App& command, Limits& limits) {
  constexpr int most_threads = 4096;
  const HelpGroup group(command, "Limits");
  const auto set_time_limit = [&limits](double seconds) {
    if (!(seconds >= 0)) {
      throw CLI::ValidationError("--time-limit", "expected 0 or more seconds");
    }
    limits.time_limit = seconds;
  };
  command.add_option_function<double>("--time-limit", set_time_limit, "For each board; default 10")
      ->type_name("SECONDS");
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
