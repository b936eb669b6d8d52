#include "commands/flags.hpp"

#include <fmt/ranges.h>

namespace floodit::cli {
namespace {

void add_reading_options(CLI::App& command, ReadOptions& read) {
  const std::string group = "Input";
  command.add_option("--wall", read.wall, "The name that marks a wall; default #")
      ->type_name("NAME")
      ->group(group);
  add_text(command, "--case", "match|ignore", "Whether a and A are two colours",
           [&read](const std::string& name) { read.match_case = name == "match"; })
      ->check(one_of({"match", "ignore"}))
      ->group(group);
  add_text(command, "--blank-rows", "split|ignore", "Whether a blank row ends a board",
           [&read](const std::string& name) { read.split_at_blank_rows = name == "split"; })
      ->check(one_of({"split", "ignore"}))
      ->group(group);
  command.add_option("--skip-rows", read.skip_rows, "The lines above a board that are not cells")
      ->check(not_negative())
      ->type_name("N")
      ->group(group);
  command.add_option("--skip-columns", read.skip_columns, "The first columns that are not cells")
      ->check(not_negative())
      ->type_name("N")
      ->group(group);
  command.add_option("--cells", read.cells, "What each cell of a row is")
      ->check(one_of({"characters", "words"}))
      ->type_name("characters|words")
      ->group(group);
  command.add_flag("--guess", read.guess, "Take the likeliest reading of a text that has several")
      ->group(group);
}

void add_screenshot_options(CLI::App& command, ScreenshotOptions& hints) {
  const std::string group = "Screenshots";
  add_text(command, "--size", "WxH", "The board's columns and rows",
           [&hints](const std::string& text) {
             std::tie(hints.columns, hints.rows) = parse_board_size(text);
           })
      ->group(group);
  command.add_option("--colors", hints.colors, "The number of colours")
      ->type_name("K")
      ->group(group);
  add_text(command, "--crop", "X,Y,W,H", "The pixels that hold the board",
           [&hints](const std::string& text) { hints.crop = parse_crop(text); })
      ->group(group);
}

}  // namespace

CLI::Validator one_of(const std::vector<std::string>& names) {
  // Its name carries the choices to the completion scripts.
  return CLI::IsMember(names).description("").name(fmt::format("{}", fmt::join(names, " ")));
}

CLI::Validator not_negative() { return CLI::Range(0, 1'000'000'000).description(""); }

CLI::Validator not_empty(const std::string& what) {
  return {[what](const std::string& text) { return text.empty() ? "expected " + what : ""; }, ""};
}

CLI::Option* add_text(CLI::App& command, const std::string& flag, const std::string& value_name,
                      const std::string& help,
                      const std::function<void(const std::string&)>& store) {
  return command.add_option_function<std::string>(flag, store, help)->type_name(value_name);
}

void add_layout_options(CLI::App& command, ReadOptions& read) {
  const std::string group = "Input";
  command
      .add_option("--start", read.start,
                  "top-left (default), top-right, bottom-left, bottom-right, center, ROW,COL "
                  "counted from 0, a graph's node, or best: the one that needs the fewest moves")
      ->check(not_empty("a cell"))
      ->type_name("CELL")
      ->group(group);
  add_text(command, "--neighbors", "4|8|hex|triangle",
           "The cells that a cell touches; hex shifts odd rows right",
           [&read](const std::string& name) { read.neighbors = neighbors_named(name); })
      ->check(one_of(neighbors_names))
      ->group(group);
  // The count is negative for --wrap=false.
  command
      .add_flag_function(
          "--wrap", [&read](std::int64_t count) { read.wrap = count > 0; }, "Join opposite edges")
      ->group(group);
  command
      .add_flag_function(
          "--free", [&read](std::int64_t count) { read.free = count > 0; },
          "A move may recolour any region, as in KAMI")
      ->group(group);
  command.add_option("--goal", read.goal, "The colour that the board must end in")
      ->check(not_empty("a colour"))
      ->type_name("COLOR")
      ->group(group);
}

void add_files(CLI::App& command, InputOptions& input, const std::string& help) {
  command.add_option("FILE", input.files, help)->type_name("");
}

void add_move_limit(CLI::App& command, std::optional<int>& move_limit) {
  command.add_option("--limit", move_limit, "The moves allowed; default the input's")
      ->check(not_negative())
      ->type_name("N");
}

void add_input_options(CLI::App& command, InputOptions& input) {
  const std::string group = "Input";
  command.add_option("--board", input.board, "The board itself, in place of a file")
      ->type_name("TEXT")
      ->group(group);
  command
      .add_option("--format", input.read.format,
                  fmt::format("auto (default), {}", fmt::join(readable_formats(), ", ")))
      ->type_name("NAME")
      ->group(group);
  add_layout_options(command, input.read);
  command
      .add_option_function<std::string>(
          "--shard", [&input](const std::string& text) { input.shard = parse_shard(text); },
          "Take only boards I, I+N, I+2N and so on, counted from 1")
      ->type_name("I/N")
      ->group(group);
  add_reading_options(command, input.read);
  add_screenshot_options(command, input.read.screenshot);
}

void add_limit_options(CLI::App& command, Limits& limits) {
  constexpr int most_threads = 4096;
  const std::string group = "Limits";
  const auto set_time_limit = [&limits](double seconds) {
    if (!(seconds >= 0)) {
      throw CLI::ValidationError("--time-limit", "expected 0 or more seconds");
    }
    limits.time_limit = seconds;
  };
  command.add_option_function<double>("--time-limit", set_time_limit, "For each board; default 10")
      ->type_name("SECONDS")
      ->group(group);
  command
      .add_flag("--exact", limits.exact, "No default time limit, and an unproved answer exits 3")
      ->group(group);
  command
      .add_option_function<std::string>(
          "--memory-limit",
          [&limits](const std::string& text) { limits.memory = parse_size(text); },
          "For the process, such as 512M or 4G; default half of the machine's or cgroup's")
      ->type_name("SIZE")
      ->group(group);
  command
      .add_option("--threads", limits.threads, "Default: the processors that this process may use")
      ->check(CLI::Range(1, most_threads).description(""))
      ->type_name("N")
      ->group(group);
}

}  // namespace floodit::cli
