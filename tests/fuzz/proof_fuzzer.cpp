// No text may certify more than the optimum.
#include <cstdlib>
#include <floodit/floodit.hpp>
#include <sstream>

namespace {

struct Subject {
  floodit::Board board;
  int optimum;
  /// What a certificate for it may begin with.
  std::vector<std::string> openings;
};

Subject subject(const floodit::Rules& rules, const std::vector<const char*>& versions,
                const std::string& rules_line) {
  floodit::Board board =
      floodit::read_boards("01201\n12010\n2#122\n01021\n", {.start = "1,2"})[0].board;
  board.set_rules(rules);
  Subject made{board, solve(board).length(), {""}};
  for (const char* version : versions) {
    made.openings.push_back(std::string("floodit-proof ") + version + "\nboard 4 5 " +
                            (board.needs_taps() ? "0 0" : "1 2") +
                            " 0 1 2 0 1 1 2 0 1 0 2 # 1 2 2 0 1 0 2 1\n" + rules_line);
  }
  return made;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const std::vector<Subject> subjects = {
      subject({}, {"1", "2"}, ""),
      subject({.goal = 1}, {"3"}, "rules fixed 1\n"),
      subject({.best_start = true}, {"3"}, "rules best -\n"),
      subject({.goal = 1, .best_start = true}, {"3"}, "rules best 1\n"),
      subject({.free = true}, {"3"}, "rules free -\n"),
      subject({.free = true, .goal = 1}, {"3"}, "rules free 1\n")};
  const std::string text(data, data + size);
  for (const auto& [board, optimum, openings] : subjects) {
    for (const std::string& opening : openings) {
      std::istringstream proof(opening + text);
      try {
        if (check_proof(board, proof) > optimum) {
          std::abort();
        }
      } catch (const floodit::InputError&) {
        continue;
      }
    }
  }
  return 0;
}
