#include "output/grades.hpp"

#include <fmt/format.h>

#include "output/coach_text.hpp"
#include "output/json.hpp"
#include "system/console.hpp"

namespace floodit::cli {
namespace {

std::string failure_text(std::size_t line, const Remark& fault) {
  return fmt::format("fails{}: {}", line == 0 ? "" : fmt::format(" (line {})", line),
                     with_flags(fault));
}

/// The answer's place and its grade.
JsonObject marked_json(const std::string& file, std::size_t line, const Grade& marked) {
  const auto as_flag = [](const Phrase& option) { return with_flags({option}); };
  return JsonObject{{"file", file}, {"line", line == 0 ? JsonValue() : line}}.merge(
      grade_json(marked, as_flag));
}

}  // namespace

std::string grade_text(const Item& item, const std::string& file, const Submission& answer,
                       const Grade& marked) {
  const Estimate optimum = marked.optimum;
  const int length = marked.length.value_or(0);
  const std::string outcome =
      marked.solved() ? "gap " + figure({length - optimum.at_most, length - optimum.at_least})
                      : failure_text(answer.line, marked.fault);
  const std::string given = answer.count ? fmt::format("count {}", length) : plural(length, "move");
  return printable(fmt::format("{}, board {}: {}optimum {}{}, {}", file, item.number,
                               marked.length ? given + ", " : "", figure(optimum),
                               optimum.proved() ? "" : " (not proved)", outcome)) +
         '\n';
}

std::string grade_line(const Item& item, const std::string& file, std::size_t line,
                       const Grade& marked) {
  return board_line(item, marked_json(file, line, marked), file);
}

std::string extra_text(const std::string& file, const Submission& extra) {
  return printable(file + ": " + failure_text(extra.line, extra.fault)) + '\n';
}

std::string extra_line(const std::string& file, const Submission& extra) {
  JsonObject object{{"board", {}}};
  object.merge(marked_json(file, extra.line, {.optimum = {}, .fault = extra.fault}));
  for (const char* of_a_board : {"optimum", "optimum_at_least", "optimum_at_most"}) {
    object.set(of_a_board, {});
  }
  return json_line(object);
}

void Tally::add(const Grade& marked) {
  ++boards;
  solved += marked.solved() ? 1U : 0U;
  optimal += marked.gap() == 0 ? 1U : 0U;
  unproved += marked.solved() && !marked.gap() ? 1U : 0U;
  gap += marked.gap().value_or(0);
}

std::string Tally::text() const {
  return fmt::format("{}: {} of {} solved, {} optimal, total gap {}{}{}\n", printable(file), solved,
                     boards, optimal, gap,
                     unproved == 0 ? "" : fmt::format(" without {} not proved", unproved),
                     has_extra ? "; it has extra lines" : "");
}

}  // namespace floodit::cli
