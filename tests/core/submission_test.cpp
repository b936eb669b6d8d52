#include <gtest/gtest.h>

#include <floodit/formats.hpp>
#include <floodit/grade.hpp>
#include <sstream>

namespace floodit {
namespace {

Board strip_of(const std::string& colors) { return read_boards("[[" + colors + "]]")[0].board; }

TEST(Submissions, BoardsGivenTogetherShowWhichAnswerIsMissing) {
  const Board first = strip_of("0,1,2");
  const Board second = strip_of("0,2,1");
  std::istringstream text("Ann Lee\n2 -> 1\n");
  SubmissionReader reader(text);
  const std::vector<Submission> answers = reader.read(std::vector<Problem>{{&first}, {&second}});
  EXPECT_FALSE(grade(first, answers[0], {2, 2}).solved());
  EXPECT_EQ(grade(second, answers[1], {2, 2}).gap(), 0);
  EXPECT_FALSE(reader.extra());
}

TEST(Submissions, BoardsGivenSinglyStillFindTheirAnswers) {
  const Board first = strip_of("0,1,2");
  const Board second = strip_of("0,2,1");
  for (const char* file : {"2\n1 1\n2\n2 1\n", "Title\n1\n2 1\n", "2 1\n", "2. 2 1\n1. 1\n"}) {
    std::istringstream text(file);
    SubmissionReader reader(text);
    EXPECT_FALSE(grade(first, reader.next(first), {2, 2}).solved()) << file;
    EXPECT_EQ(grade(second, reader.next(second), {2, 2}).gap(), 0) << file;
    EXPECT_FALSE(reader.extra_line()) << file;
  }
}

TEST(Submissions, ABrokenLineThrowsOnlyForItsOwnBoard) {
  const Board board = strip_of("0,1,2");
  std::istringstream text("{\"moves\": [1,\n1 2\n1 2\n");
  SubmissionReader reader(text);
  EXPECT_THROW(static_cast<void>(reader.next(board)), InputError);
  EXPECT_EQ(reader.next(board).line, 2);
  EXPECT_EQ(reader.extra_line(), 3);
}

TEST(Submissions, ACountPassesOnlyAsTheProvedOptimum) {
  const Board board = strip_of("0,1,2");
  EXPECT_EQ(grade(board, {.count = 2}, {2, 2}).gap(), 0);
  for (const int count : {1, 2, 3, 4}) {
    const Grade marked = grade(board, {.count = count}, {2, 3});
    EXPECT_FALSE(marked.solved());
    EXPECT_EQ(marked.undecided, count == 2 || count == 3);
    EXPECT_EQ(marked.optimum, (Estimate{2, 3}));
  }
}

}  // namespace
}  // namespace floodit
