#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>

#include "reading.hpp"
#include "support.hpp"

namespace floodit::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Formats, AreDetectedAndRead) {
  EXPECT_THAT(read("3 2\nR G B\nG G R\n1 1\nB\n0 0\n"), ElementsAre("aoj:R G B/G G R", "aoj:B"));
  EXPECT_THAT(read("2\n0 1\n1 5\n0\n"), ElementsAre("poj:0 1/1 5"));
  EXPECT_THAT(read("123\n456\n\nred blue\r\nblue red"),
              ElementsAre("grid:1 2 3/4 5 6", "grid:red blue/blue red"));
  EXPECT_THAT(read("abcd\n123456789\n"), ElementsAre("line:a b/c d", "line:1 2 3/4 5 6/7 8 9"));
  EXPECT_THAT(read("# note\n2 2 9 # size\n08 8\n1\n2\n5\n1 2 2\n1 2\n"),
              ElementsAre("header:8 8/1 2", "header:1 2"));
  EXPECT_EQ(read_boards("2 2 3\n1 2 3 1\n7\n")[0].known_optimum, 7);
  EXPECT_EQ(read_boards("2 2 3\n1 2 3 1 0\n")[0].known_optimum, std::nullopt);
}

TEST(Formats, ThatLookAlikeAreToldApart) {
  EXPECT_THAT(read("1234\n2341\n3412\n"), ElementsAre("grid:1 2 3 4/2 3 4 1/3 4 1 2"));
  EXPECT_THAT(read("1 2 3\n2 3 1\n3 1 2\n"), ElementsAre("grid:1 2 3/2 3 1/3 1 2"));
  EXPECT_THAT(read("2 3 3\n2 3 1\n3 1 2\n"), ElementsAre(HasSubstr("(format = grid) or a header")));
  EXPECT_THAT(read("1 3 3\n2 3 1\n2\n"), ElementsAre("header:2 3 1"));
  EXPECT_THAT(read("2 1\n1 2\n2 2\n"), ElementsAre("grid:2 1/1 2/2 2"));
  EXPECT_THAT(read("12#1\n2121\n"), ElementsAre("grid:1 2 | 1/2 1 2 1"));
  EXPECT_THAT(read("R G\ng R\n"), ElementsAre(HasSubstr("match_case")));
  EXPECT_THAT(read("R G\ng G\n", {.match_case = false}), ElementsAre("grid:R G/G G"));
  EXPECT_THAT(read("R G\ng G\n", {.match_case = true}), ElementsAre("grid:R G/g G"));
  EXPECT_THAT(read("12121\n\n21212\n11111\n"), ElementsAre(HasSubstr("split_at_blank_rows")));
  EXPECT_EQ(read("12121\n\n21212\n11111\n", {.split_at_blank_rows = true}).size(), 2U);
  EXPECT_EQ(read("12121\n\n21212\n11111\n", {.split_at_blank_rows = false}).size(), 1U);
  EXPECT_EQ(read(repeated(std::string(144, '1') + "\n", 100)).size(), 100U);
  const std::string hundred = repeated(std::string(100, '1') + "\n", 100);
  EXPECT_THAT(read(hundred),
              ElementsAre(testing::AllOf(HasSubstr("format = grid"), HasSubstr("format = line"))));
  EXPECT_EQ(read(hundred, {.format = "grid"}).size(), 1U);
  EXPECT_EQ(read(hundred, {.format = "line"}).size(), 100U);
}

TEST(Formats, AGivenOneKeepsRowsThatLookLikeAnother) {
  EXPECT_THAT(read("fX3\n3:f\n3f3\n", {.format = "grid"}), ElementsAre("grid:f X 3/3 : f/3 f 3"));
  EXPECT_THAT(read("My game\n2x2:0110,3\n", {.format = "tatham"}), ElementsAre("tatham:0 1/1 0"));
}

TEST(Formats, AnOnlyColumnIsNotRowNumbers) {
  EXPECT_THAT(read("1\n2\n3\n4\n", {.format = "csv"}), ElementsAre("csv:1/2/3/4"));
  EXPECT_THAT(read("1x2\n12 34\n56\n", {.format = "csv"}), ElementsAre("csv:12 34/56"));
}

TEST(Formats, ABadBoardNamesItsLineAndTheRestAreRead) {
  EXPECT_THAT(read("121\n12\n111\n\n21\n12\n"),
              ElementsAre("line 2: this row has 2 cells, expected 3", "grid:2 1/1 2"));
  EXPECT_THAT(
      read("1234\n123\n4321\n", {.format = "line"}),
      ElementsAre("line:1 2/3 4", "line 2: 3 cells do not make a square board", "line:4 3/2 1"));
  EXPECT_THAT(read("2 2\nR G\nR X\n2 2\nR G\n1 1\nB\n"),
              ElementsAre("line 3: expected R, G or B, found 'X'",
                          "line 6: the board ends after 1 of its 2 rows", "aoj:B"));
  EXPECT_THAT(read("2 2 2\n1 2 3 4\n2 2 2\n1 2 2 1\n"),
              ElementsAre(HasSubstr("line 2: the header declares 2 colours"), "header:1 2/2 1"));
  EXPECT_THAT(read("2 4 2\n1 2 2 1\n"),
              ElementsAre("line 2: the board ends after 4 of its 8 cells"));
}

TEST(Formats, RefuseWhatIsNoBoard) {
  EXPECT_THAT(read(" \n"), ElementsAre(HasSubstr("empty")));
  EXPECT_THAT(read(std::string("1\0002", 3)), ElementsAre(HasSubstr("not a text file")));
  EXPECT_THAT(read("99999999999999999999 99999999999999999999 5\n1 2\n"),
              ElementsAre(HasSubstr("too large")));
  EXPECT_THAT(read("2 2 70000\n1 2 3 4\n"), ElementsAre(HasSubstr("too many colours")));
  EXPECT_THROW(read("1", {.format = "yaml"}), std::invalid_argument);
}

TEST(Formats, NameADocumentWhateverFormatIsAskedFor) {
  for (const std::string format : {"auto", "grid", "csv", "json"}) {
    for (const auto& [head, name] : {std::pair{"%PDF-1.7\n1 2\n", "a PDF: copy"},
                                     {"PK\x03\x04\x14", "a spreadsheet or another ZIP"},
                                     {"\xD0\xCF\x11\xE0\xA1", "a spreadsheet or another Office"},
                                     {"{\\rtf1 12}", "rich text"},
                                     {"\x1F\x8B\x08", "gzip"}}) {
      EXPECT_THAT(read(head, {.format = format}), ElementsAre(HasSubstr(name))) << format;
    }
  }
  EXPECT_THAT(read("PK\nKP\n"), ElementsAre("grid:P K/K P"));
}

TEST(Formats, BlameTathamOnlyForAnAddressWithAGameInIt) {
  for (const char* address : {"https://example.org/", "https://example.org/floodit/?size=14",
                              "https://example.org/flood.html", "https://example.org/floodit/#top",
                              "https://example.org/news.html#:~:text=flood"}) {
    EXPECT_THAT(read(address), ElementsAre(HasSubstr("this address has no board in it")));
  }
}

TEST(Formats, OfOtherProgramsAreDetectedAndRead) {
  EXPECT_THAT(read("2\n2\n12\n21\n1\n5\n"), ElementsAre("counted:1 2/2 1", "counted:5"));
  EXPECT_THAT(read("2 2\n1 0\nred blue\nblue red\n"), ElementsAre("puchert:red blue/blue red"));
  EXPECT_THAT(read("light blue;\"a;b\"\n#;light blue\n", {.start = "0,1", .guess = true}),
              ElementsAre("csv:light blue a;b/| light blue"));
  EXPECT_THAT(read("[[1,2]]\n{\"grid\":[\"ab\",[null,\"\\u00e9\"]]}"),
              ElementsAre("json:1 2", "json:a b/| é"));
  EXPECT_THAT(read("3x2c3m1:012210,9"), ElementsAre("tatham:0 1 2/2 1 0"));
  EXPECT_THAT(read("https://example.org/flood.html#2x2:0120%2C5"), ElementsAre("tatham:0 1/2 0"));
  EXPECT_EQ(read("https://example.org/flood.html#5x4c4%2377"), read("5x4c4m0#77"));
  EXPECT_THAT(read(";ColorFill;3;2;3;-2;\n123 321;1;321;"), ElementsAre("colorfill:1 2 2/3 2 1"));
}

TEST(Formats, SavesAreReadWhereThePlayerStands) {
  const std::string save =
      "SAVEFILE:1:x\nGAME    :5:Flood\nPARAMS  :5:9x9c6\nCPARAMS :5:4x1c4\nDESC    :6:0123,7\n";
  const std::string moves =
      "MOVE    :2:M2\nRESTART :6:0123,7\nSOLVE   :6:S1,2,3\nMOVE    :2:M1\nMOVE    :2:M2\n";
  const Puzzle puzzle = read_boards(save + "STATEPOS:1:5\n" + moves)[0];
  EXPECT_THAT(puzzle.board.cells(), ElementsAre(1, 1, 2, 3));
  EXPECT_THAT(puzzle.played, ElementsAre(1));
  EXPECT_EQ(puzzle.before_played, Board(1, 4, {0, 1, 2, 3}));
  EXPECT_EQ(puzzle.move_limit, 7);
  EXPECT_THAT(read(save + "STATEPOS:1:9\n" + moves), ElementsAre(HasSubstr("cut short")));
}

TEST(Formats, GraphsAndLayoutsAreReadFromJson) {
  const auto board = [](const std::string& text) { return read_boards(text)[0].board; };
  Board path = Board::graph({0, 1, 0}, {{0, 1}, {2, 1}}, {"a", "b"});
  path.set_start({0, 2});
  EXPECT_EQ(board(R"({"nodes":["a","b","a"],"edges":[[0,1],[1,2],[2,1]],"start":2})"), path);
  EXPECT_EQ(board(R"({"nodes":[{"id":"x","color":"a"},{"id":"y","color":"b"},{"id":0,"color":"a"}],
                      "links":[{"source":"x","target":"y"},{"source":"y","target":0}],"start":0})"),
            path);
  const Board hex =
      board(R"({"grid":[[1,2],[2,1]],"neighbors":"hex","wrap":true,"start":"center"})");
  EXPECT_TRUE(hex.neighbors() == Neighbors::hex && hex.wraps() && hex.start() == (Position{1, 1}));
  EXPECT_THAT(
      read(R"({"nodes":[1,2,1],"edges":[[0,1]]})"),
      ElementsAre("line 1: node 2 cannot be reached from the start; islands need free = true"));
  EXPECT_THAT(
      read("12#\n##1\n"),
      ElementsAre("line 1: cell 1,2 cannot be reached from the start; islands need free = true"));
  EXPECT_THAT(read("12#\n##1\n", {.neighbors = Neighbors::eight}), ElementsAre("grid:1 2 |/| | 1"));
}

std::string as_utf16(const std::u16string& text) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += {static_cast<char>(unit % 256), static_cast<char>(unit / 256)};
  }
  return bytes;
}

TEST(Formats, AsPeopleSaveThemGiveTheSameBoard) {
  const Board clean = read_boards("1231\n2311\n3122\n1123\n")[0].board;
  for (const std::string& text : std::vector<std::string>{
           "\uFEFF1231\r\n2311\r\n3122\r\n1123",
           as_utf16(u"\uFEFF1231\r\n2311\r\n3122\r\n1123\r\n"),
           "\n\n  1231 \r  2311\r  3122\r  1123\r\r",
           "1231\n\n2311\n\n3122\n\n1123\n",
           "1231\n\n2311\n3122\n1123\n",
           "My board\n1231\n2311\n3122\n1123\n",
           "Level 3:\n\n01 2 3 1\n2 03 1 1\n3 1 2 2\n1 1 2 3\n",
           "1\t2\t3\t1\t\n2\t3\t1\t1\t\n3\t1\t2\t2\t\n1\t1\t2\t3\t\n",
           "sep=;\n\"1\";\"2\";3;1\n2; 3; 1; 1\n3;1;2;2.0\n1;1;2;3\n;;;\n",
           "Monday,,,,\n,A,B,C,D\n,1,2,3,1\n,2,3,1,1\n,3,1,2,2\n,1,1,2,3\n",
           "board = [[1, 2, 3, 1],  # top\n [2, 3, 1, 1],\n (3, 1, 2, 2), ['1', '1', '2', '3'],]\n",
           "array([[1 2 3 1]\n [2 3 1 1]\n [3 1 2 2]\n [1 1 2 3]], dtype=int8)",
           "```text\n1,2,3E+00,1\n2,3,1,1\n3,1,2,2\n1,1,2,3\n```\n",
           "['1231', '2311', '3122', '1123']",
       }) {
    const auto puzzles = read_boards(text);
    ASSERT_EQ(puzzles.size(), 1U) << text;
    EXPECT_EQ(puzzles[0].board, clean) << text;
  }
  EXPECT_THAT(read("Red red\nred ble\u0301\nBLÉ blé\nblé bl\u00e9\n"),
              ElementsAre("grid:red red/red blé/blé blé/blé blé"));
  EXPECT_THAT(read("caf\xE9 th\xE9\n", {.format = "grid"}), ElementsAre("grid:café thé"));
  EXPECT_THAT(read("🟥⬜\uFE0F🟦\n⬜⬜🟥\n"),
              ElementsAre("grid:🟥 ⬜ 🟦/⬜ ⬜ 🟥"));
}

TEST(Formats, NeverMistakeDamageForABoard) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"12\n121\n212\n", "line 2: this row has 3 cells"},
           {"red blue\nred blue red\nblue red red\n", "line 2: this row has 3 cells"},
           {"1,2,1\n2,,1\n", "line 2: a cell is missing"},
           {"1,2,1\n2,1,\n", "line 2: this row has 2 cells"},
           {"[[1,2],\n[1]]", "line 2: row 2 has 1 cell"},
           {"[[1,,2]]", "a value is missing"},
           {"[[1,2],[2,1]", "never closed"},
           {"[[1 ... 2]]", "shortened"},
           {std::string(100, '['), "deeply nested"},
           {"3x3:0120,4", "expected 9 digits"},
           {"9999x9999#1", "too large"},
           {",ColorFill,2,2,2,-1,1221,0,1,", "expected ;ColorFill"},
           {"sep=;\n", "empty"},
           {"1x1#1", "two cells"},
           {"2\n2\n12\n21\n", "the input ends"},
           {"#1\n11\n", "is a wall"},
       }) {
    EXPECT_THAT(read(text).back(), HasSubstr(cause)) << text;
  }
}

/// Equal but for the colours' names and numbers.
bool is_same_game(const Board& first, const Board& second) {
  std::map<Color, Color> forward = {{wall, wall}};
  std::map<Color, Color> backward = forward;
  bool same = first.cells().size() == second.cells().size();
  for (std::size_t cell = 0; same && cell < first.cells().size(); ++cell) {
    const Color a = first.cells()[cell];
    const Color b = second.cells()[cell];
    same =
        forward.emplace(a, b).first->second == b && backward.emplace(b, a).first->second == a &&
        (!first.is_graph() ||
         (second.is_graph() && std::equal(first.links(cell).begin(), first.links(cell).end(),
                                          second.links(cell).begin(), second.links(cell).end())));
  }
  return same && first.rows() == second.rows() && first.start() == second.start() &&
         first.neighbors() == second.neighbors() && first.wraps() == second.wraps();
}

Puzzle any_puzzle(Boards& boards) {
  static const std::vector<std::string> names = {"red", "light blue", "=1+1", "é",  "🟥", "a,b",
                                                 "x\"", "#",          "Red",  "07", "R",    "r"};
  const int side = boards.between(1, 9);
  const int columns = boards.between(0, 1) == 0 ? side : boards.between(1, 9);
  Board board = boards.random(side, columns, boards.between(1, 12));
  if (boards.between(0, 2) == 0) {
    board =
        Board(side, columns, board.cells(),
              {names.begin(), names.begin() + static_cast<std::ptrdiff_t>(board.color_count())});
  }
  board = boards.between(0, 3) == 0 ? boards.with_any_start(board) : board;
  board = boards.between(0, 3) == 0 ? boards.varied(board) : board;
  Puzzle puzzle{.board = board, .move_limit = 30};
  if (Boards::is_playable(board) && boards.between(0, 3) == 0) {
    puzzle.played = {0, static_cast<Color>(board.color_count() - 1)};
    puzzle.before_played = board;
    puzzle.board = play(board, puzzle.played);
  }
  return puzzle;
}

/// ColorFill leaves out the moves that gain nothing.
Board as_written(const Puzzle& puzzle, const std::string& format) {
  if (format != "colorfill") {
    return puzzle.board;
  }
  const Board& opening = puzzle.before_played.value_or(puzzle.board);
  std::vector<Color> kept;
  for (const Color color : puzzle.played) {
    const std::size_t left = verify(opening, kept).cells_left;
    kept.push_back(color);
    kept.resize(kept.size() - (verify(opening, kept).cells_left == left ? 1 : 0));
  }
  return play(opening, kept);
}

TEST(Writer, EitherRefusesABoardOrWritesTheSameGame) {
  for (const std::string& format : writable_formats()) {
    Boards boards(41);
    int written = 0;
    for (int file = 0; file < sampled(400); ++file) {
      BoardWriter writer(format);
      std::string text;
      std::vector<Board> expected;
      for (int count = boards.between(1, 3); count > 0; --count) {
        if (const Puzzle puzzle = any_puzzle(boards); Boards::is_playable(puzzle.board)) {
          try {
            text += writer.add(puzzle).text;
            expected.push_back(as_written(puzzle, format));
          } catch (const std::invalid_argument& refusal) {
            EXPECT_NE(format, "json") << refusal.what();
          }
        }
      }
      text += writer.finish();
      const auto found = text.empty()
                             ? std::vector<Puzzle>()
                             : read_boards(text, {.format = format, .split_at_blank_rows = true});
      ASSERT_EQ(found.size(), expected.size()) << format << "\n" << text;
      for (std::size_t index = 0; index < found.size(); ++index, ++written) {
        ASSERT_TRUE(is_same_game(expected[index], found[index].board)) << format << "\n" << text;
      }
    }
    EXPECT_GT(written, sampled(50)) << format;
  }
}

TEST(Writer, WritesWhatDetectionReadsBack) {
  Boards boards(42);
  for (const std::string& format : writable_formats()) {
    for (int side = 2; side <= 64; ++side) {
      const Board board = boards.random(side, side, 3);
      BoardWriter writer(format);
      const std::string text = writer.add({.board = board, .move_limit = 9}).text;
      const auto found = read_boards(text + writer.finish());
      ASSERT_EQ(found.size(), 1U) << text;
      EXPECT_EQ(found[0].format, format) << text;
      EXPECT_TRUE(is_same_game(board, found[0].board)) << text;
    }
  }
}

TEST(Writer, RenamesWhatWouldPassForASlipOrAWall) {
  for (const char* odd : {"bleu", "."}) {
    const Board board(2, 2, {0, 1, 2, 0}, {"red", "blue", odd});
    EXPECT_EQ(BoardWriter("csv").add({.board = board}).text, "1,2\n3,1\n");
  }
}

TEST(Writer, WritesNoMarkdownFence) {
  EXPECT_EQ(BoardWriter("grid").add({.board = Board(1, 3, {0, 0, 0}, {"`"})}).text, "111\n");
}

TEST(Writer, KeepsFormulasOutOfSpreadsheets) {
  const auto written = BoardWriter("csv").add({.board = Board(1, 2, {0, 1}, {"=cmd()", "red"})});
  EXPECT_EQ(written.text, "1,2\n");
  EXPECT_THAT(written.notes, ElementsAre("colours renamed: =cmd() is 1, red is 2"));
  EXPECT_EQ(BoardWriter("csv").add({.board = Board(1, 2, {0, 1}, {"sep=", "red"})}).text, "1,2\n");
}

TEST(Start, IsFoundByNameOrNumber) {
  const auto start = [](const std::string& name) {
    return read_boards("12345\n12345\n12345\n12345", {.start = name})[0].board.start();
  };
  EXPECT_EQ(start(""), (Position{0, 0}));
  EXPECT_EQ(start("top-right"), (Position{0, 4}));
  EXPECT_EQ(start("bottom-left"), (Position{3, 0}));
  EXPECT_EQ(start("bottom-right"), (Position{3, 4}));
  EXPECT_EQ(start("center"), (Position{2, 2}));
  EXPECT_EQ(start("1,3"), (Position{1, 3}));
  EXPECT_THROW(start("4,0"), InputError);
  EXPECT_THROW(start("middle"), std::invalid_argument);
}

}  // namespace
}  // namespace floodit::test
