#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "commands/commands.hpp"
#include "commands/flags.hpp"
#include "system/console.hpp"
#include "system/signals.hpp"

namespace floodit::cli {
namespace {

struct ConvertArguments {
  InputOptions input;
  std::string to;
  std::string page;
};

/// The address without any fragment, so that a link copied from the page will do.
std::string parse_page(const std::string& text) {
  std::string address = text.substr(0, text.find('#'));
  if (address.empty() ||
      std::any_of(address.begin(), address.end(), [](unsigned char c) { return c <= ' '; })) {
    refuse("--page needs the page's address, with %20 for any blank");
  }
  return address;
}

Status run_convert(const ConvertArguments& arguments) {
  if (!arguments.page.empty() && arguments.to != "link") {
    refuse("--page needs --to link");
  }
  Input input(arguments.input);
  BoardWriter writer(arguments.to);
  OutputFile output;
  Status status = Status::answered;
  for (std::optional<Item> item; !interrupted() && (item = input.next());) {
    complain(item->doubts);
    complain(item->error);
    if (!item->puzzle) {
      status = Status::bad_input;
      continue;
    }
    try {
      const BoardWriter::Written written =
          write_puzzle(writer, *item->puzzle, {.cancelled = interrupted});
      output.write(arguments.page + written.text);
      for (const std::string& note : written.notes) {
        complain(fmt::format("{}: {}", item->place, note));
      }
    } catch (const std::invalid_argument& error) {
      complain(fmt::format("{}: {}", item->place, error.what()));
      status = Status::bad_input;
    }
  }
  output.write(writer.finish());
  return interrupted() ? Status::interrupted : status;
}

}  // namespace

Run declare_convert(CLI::App& command) {
  const auto arguments = std::make_shared<ConvertArguments>();
  add_files(command, arguments->input.files);
  add_choice(command, "--to", arguments->to, writable_formats(),
             fmt::format("{}", fmt::join(writable_formats(), ", ")))
      ->required();
  add_text(command, "--page", "URL", "The web page's address, to put before each link",
           [arguments](const std::string& text) { arguments->page = parse_page(text); });
  add_input_options(command, arguments->input);
  command.footer(R"(Examples:
  floodit convert examples/board.txt --to csv
  floodit convert examples/board.txt --free --to json
  floodit convert examples/board.txt --to link --page http://localhost:4173/
  floodit convert '12x12c6m5#1' --to json)");
  return [arguments] { return run_convert(*arguments); };
}

}  // namespace floodit::cli
