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

/// The object with the answer's place and its grade.
Json with_grade(Json object, const std::string& file, std::size_t line, const Grade& marked) {
  object["file"] = file;
  object["line"] = line == 0 ? Json() : Json(line);
  const auto as_flag = [](const Phrase& option) { return with_flags({option}); };
  return joined(std::move(object), write_grade_json(marked, as_flag));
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

std::string grade_json(const Item& item, const std::string& file, std::size_t line,
                       const Grade& marked) {
  const Json object = with_grade({{"board", item.number}}, file, line, marked);
  return json_line(item.puzzle ? with_doubts(object, *item.puzzle) : object);
}

std::string extra_text(const std::string& file, const Submission& extra) {
  return printable(file + ": " + failure_text(extra.line, extra.fault)) + '\n';
}

std::string extra_json(const std::string& file, const Submission& extra) {
  Json object =
      with_grade({{"board", nullptr}}, file, extra.line, {.optimum = {}, .fault = extra.fault});
  for (const char* of_a_board : {"optimum", "optimum_at_least", "optimum_at_most"}) {
    object[of_a_board] = nullptr;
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
