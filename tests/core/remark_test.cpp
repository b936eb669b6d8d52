#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support.hpp"

namespace floodit::test {
namespace {

Remark refusal_of(std::string_view text) {
  try {
    static_cast<void>(read_boards(text));
  } catch (const InputError& error) {
    EXPECT_EQ(in_words(remark_of(error)), error.cause());
    return remark_of(error);
  }
  return {};
}

std::string with_brackets(const Remark& remark) {
  return in_words(
      remark, [](const Phrase& phrase) { return "<" + phrase.option + " " + phrase.value + ">"; });
}

TEST(Remarks, NameOptionsAsData) {
  EXPECT_EQ(with_brackets(refusal_of("R G\ng R\n")),
            "'g' and 'G' could be one colour (<match_case false>) or two (<match_case true>)");
  const Puzzle joined = read_boards("121\n\n212\n111\n").at(0);
  EXPECT_THAT(with_brackets(joined.remarks.at(0)),
              testing::HasSubstr("<split_at_blank_rows true> makes 2"));
  EXPECT_THAT(joined.doubts, testing::ElementsAre(in_words(joined.remarks.at(0))));
  EXPECT_EQ(in_words(remark_of(std::domain_error("plain"))), "plain");
}

TEST(Remarks, NameCellsAsDataThroughEveryReader) {
  for (const char* text : {"1#2\n1#2\n", R"({"grid": ["1#2", "1#2"]})"}) {
    EXPECT_THAT(refusal_of(text).at(0).cells, testing::ElementsAre(Position{0, 2}));
  }
}

TEST(Remarks, CanBeMadeSafeForATerminal) {
  EXPECT_EQ(printable("é\x1b[2J\x7f\xc2\x9b\xff\xed\xa0\x80"),
            R"(é\x1b[2J\x7f\xc2\x9b\xff\xed\xa0\x80)");
}

}  // namespace
}  // namespace floodit::test
