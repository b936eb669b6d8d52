#include <fmt/format.h>

#include "batch/boards.hpp"
#include "commands/commands.hpp"
#include "commands/flags.hpp"
#include "output/json.hpp"
#include "output/records.hpp"

namespace floodit::cli {
namespace {

struct RateArguments {
  InputOptions input;
  Limits limits;
  int max_solutions = default_max_solutions;
};

Status run_rate(const RateArguments& arguments) {
  const auto work = [&](const Item& item, const Options& share) {
    if (!item.puzzle) {
      return error_record(item, item.error, "json");
    }
    const Assessment found = assess(item.puzzle->board, share, arguments.max_solutions);
    Record record;
    record.text = board_line(item, assessment_json(*item.puzzle, found), item.file);
    record.status = arguments.limits.status_after(found.stop);
    return record;
  };
  Input input(arguments.input);
  return print_each(input, arguments.limits.options(), work);
}

}  // namespace

void add_rate_command(CLI::App& app, Status& status) {
  const auto arguments = std::make_shared<RateArguments>();
  CLI::App& command = *app.add_subcommand(
      "rate", "Give each board's par, shortest answers, score and stars, as JSON Lines");
  add_files(command, arguments->input);
  add_value(command, "--max-solutions", "N", arguments->max_solutions,
            fmt::format("Count shortest answers up to this; default {}", default_max_solutions))
      ->check(from_one_to(most_count));
  command.add_option("--output", "json, as by default")->check(one_of({"json"}))->type_name("NAME");
  add_input_options(command, arguments->input);
  add_limit_options(command, arguments->limits);
  command.footer(R"(Examples:
  floodit rate examples/board.txt
  floodit generate --size 6x6 --colors 4 --count 20 --seed 1 | floodit rate -)");
  command.callback([arguments, &status] { status = run_rate(*arguments); });
}

}  // namespace floodit::cli
