#include <fmt/format.h>

#include "batch/boards.hpp"
#include "commands/commands.hpp"
#include "commands/flags.hpp"
#include "output/records.hpp"

namespace floodit::cli {
namespace {

struct RateArguments {
  InputOptions input;
  Limits limits;
  std::string output = "json";
  int max_solutions = default_max_solutions;
};

Status run_rate(const RateArguments& arguments) {
  const auto work = [&](const Item& item, const Options& share) {
    const Assessment found = assess(Game::of(*item.puzzle), share, arguments.max_solutions);
    return Record{.text = board_line(item, assessment_json(*item.puzzle, found), item.file),
                  .status = arguments.limits.status_after(found.stop)};
  };
  return print_each(arguments.input, arguments.limits, arguments.output, work);
}

}  // namespace

Run declare_rate(CLI::App& command) {
  const auto arguments = std::make_shared<RateArguments>();
  add_files(command, arguments->input.files);
  add_value(command, "--max-solutions", "N", arguments->max_solutions,
            fmt::format("Count shortest answers up to this; default {}", default_max_solutions))
      ->check(from_one_to(most_count));
  add_choice(command, "--output", arguments->output, {"json"}, "json, as by default");
  add_input_options(command, arguments->input);
  add_limit_options(command, arguments->limits);
  command.footer(R"(Examples:
  floodit rate examples/board.txt
  floodit generate --size 6x6 --colors 4 --count 20 --seed 1 | floodit rate -)");
  return [arguments] { return run_rate(*arguments); };
}

}  // namespace floodit::cli
