#include "judge/trial.hpp"

#include <fmt/format.h>

#include <chrono>
#include <floodit/floodit.hpp>
#include <sstream>

#include "system/console.hpp"
#include "system/process.hpp"
#include "system/signals.hpp"

namespace floodit::cli {
namespace {

/// Without the blanks that end each line, and the blank lines that end the text.
std::vector<std::string> lines_in(const std::string& text) {
  constexpr const char* blanks = " \t\r\n";
  std::istringstream stream(text.substr(0, text.find_last_not_of(blanks) + 1));
  std::vector<std::string> lines;
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(line.substr(0, line.find_last_not_of(blanks) + 1));
  }
  return lines;
}

std::string excerpt(const std::string& line) {
  constexpr std::size_t longest = 200;
  return printable(line.substr(0, longest)) + (line.size() > longest ? "..." : "");
}

bool is_count(std::string_view line) {
  line.remove_prefix(line.starts_with('-') ? 1 : 0);
  return !line.empty() && line.find_first_not_of("0123456789") == std::string_view::npos;
}

std::string right_answer(const Board& board, const Result& best) {
  return fmt::format("The right count is {}, {}.\n", best.length(),
                     best.taps.empty() ? "as it has one colour already"
                                       : "by the moves " + write_taps(board, best.taps));
}

std::optional<Failure> stray_output(const Boards& boards, const std::vector<std::string>& lines) {
  if (const auto stray = std::find_if_not(lines.begin(), lines.end(), is_count);
      stray != lines.end()) {
    return Failure{Failure::Kind::stray_output, boards,
                   fmt::format("Line {} of the output should be a count alone, but is \"{}\".\n",
                               stray - lines.begin() + 1, excerpt(*stray))};
  }
  if (lines.size() > boards.size()) {
    return Failure{
        Failure::Kind::stray_output, boards,
        fmt::format("The program printed more counts than the {}. The last line is no board.\n",
                    plural(boards.size(), "board"))};
  }
  return std::nullopt;
}

std::optional<Failure> check_counts(const Boards& boards, const std::vector<std::string>& lines) {
  for (std::size_t at = 0; at < boards.size(); ++at) {
    const Result best = solve(boards[at], {.time_limit = std::nullopt});
    const bool is_missing = at == lines.size();
    if (is_missing || lines[at] != std::to_string(best.length())) {
      return Failure{
          is_missing ? Failure::Kind::missing_count : Failure::Kind::wrong_count, boards,
          fmt::format("For board {} the program printed {}. {}", at + 1,
                      is_missing ? "nothing" : excerpt(lines[at]), right_answer(boards[at], best)),
          at};
    }
  }
  return std::nullopt;
}

std::string last_words(const std::string& errors) {
  constexpr std::size_t most_lines = 10;
  const std::vector<std::string> lines = lines_in(errors);
  std::string text = lines.empty() ? "" : "Its standard error ends with:\n";
  for (std::size_t at = lines.size() - std::min(lines.size(), most_lines); at < lines.size();
       ++at) {
    text += "  " + excerpt(lines[at]) + '\n';
  }
  return text;
}

}  // namespace

std::optional<Failure> Trial::run(const Boards& boards, double seconds) {
  constexpr std::size_t most_kept = 1U << 16U;
  const auto start = std::chrono::steady_clock::now();
  Process process(command_, judge_.input_of(boards));
  std::string output;
  std::string errors;
  std::optional<std::string> ending;
  std::chrono::duration<double> spent{};
  while (!ending && output.size() <= most_kept && spent.count() <= seconds) {
    ending = process.poll(output, errors);
    errors.erase(0, errors.size() - std::min(errors.size(), most_kept));
    spent = std::chrono::steady_clock::now() - start;
    stop_if_interrupted();
  }
  if (output.size() > most_kept) {
    return Failure{Failure::Kind::stray_output, boards,
                   fmt::format("The program was stopped after {} bytes of output, which begin with "
                               "\"{}\".\n",
                               most_kept, excerpt(output.substr(0, output.find('\n'))))};
  }
  if (!ending) {
    return Failure{Failure::Kind::hang, boards,
                   fmt::format("The program was stopped after {} s. It hangs, or is slow: "
                               "--time-limit gives it longer.\n",
                               seconds)};
  }
  if (!ending->empty()) {
    return Failure{Failure::Kind::crash, boards,
                   fmt::format("The program {}.\n{}", *ending, last_words(errors))};
  }
  const std::vector<std::string> lines = lines_in(output);
  std::optional<Failure> failure = stray_output(boards, lines);
  failure = failure ? failure : check_counts(boards, lines);
  slowest_ = std::max(slowest_, failure ? 0 : spent.count());
  return failure;
}

}  // namespace floodit::cli
