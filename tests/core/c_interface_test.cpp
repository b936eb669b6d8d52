// The package's tests run every call too, in WebAssembly. These cover what only C can send.
#include <gmock/gmock.h>

#include "core/c_calls.hpp"
#include "core/support.hpp"
#include "oracles/oracle.hpp"

namespace floodit::test {
namespace {

using testing::HasSubstr;

Json small_board() { return {{0, 1, 2}, {1, 1, 2}, {2, 2, 1}}; }

std::string refusal_of(const char* name, const char* request) {
  char* const text = floodit_call(name, request);
  EXPECT_THAT(text, testing::StartsWith(R"({"error":)"));
  const Json reply = taken(text);
  return reply.value("kind", "") + ": " + reply.value("error", "");
}

TEST(CInterface, ProvesTheOptimumWithACertificate) {
  Boards boards(29);
  for (int count = 0; count < sampled(20); ++count) {
    const Board board = boards.with_any_start(boards.random(5, 6, 4));
    const Json result = called("solve", {{"board", as_json(board)}, {"proof", true}});
    EXPECT_EQ(result.at("length"), oracle_optimum(board));
    EXPECT_EQ(called("check_proof", {{"board", as_json(board)}, {"proof", result.at("proof")}}),
              result.at("lower_bound"));
    EXPECT_EQ(called("play", {{"board", as_json(board)}, {"moves", result}}).at("solved"), true);
  }
}

TEST(CInterface, ABadRequestGetsAnErrorThatNamesTheCause) {
  EXPECT_THAT(refusal_of(nullptr, "{}"), HasSubstr("must not be null"));
  EXPECT_THAT(refusal_of("solve", nullptr), HasSubstr("must not be null"));
  EXPECT_THAT(refusal_of("sol\xFFve", "{}"), HasSubstr("no call named sol\uFFFDve; use read,"));
  const std::vector<std::pair<const char*, const char*>> cases = {
      {"", "argument: the request must be a JSON object: parse error"},
      {R"({"board": [[1, 2],]})", "line 1, column 19"},
      {"{\"board\": \"\xFF\"}", "UTF-8"},
      {R"({"board": "12"} {})", "expected end of input"},
      {R"({"board": "12", "time_limit": 1e999})", "number overflow"},
      {"[{}]", "must be a JSON object"},
      {R"("{")", "must be a JSON object"},
      {"7", "must be a JSON object"},
      {"{}", "argument: board must be given"},
      {R"({"board": 1221})", "input: expected a string, a list or an object, found 1221"},
      {R"({"board": "12\n1\n", "format": "grid"})", "input: line 2: "},
      {R"({"board": [[1, 2]], "timeLimt": 1})", "no option named timeLimt"},
      {R"({"board": [[1, 2]], "board": [[1]]})", "board is given twice"},
      {R"({"board": [[1, 2]], "time_limit": 1, "timeLimit": 2})", "timeLimit is given twice"},
      {R"({"board": [[1, 2]], "max_moves": "3"})", "max_moves must be a whole number"},
      {R"({"board": [[1, 2]], "threads": 0})", "threads must be from 1"},
      {R"({"board": {"bytes": [0, 1]}})", "within the call's 0 bytes"}};
  for (const auto& [request, cause] : cases) {
    EXPECT_THAT(refusal_of("solve", request), HasSubstr(cause));
  }
  EXPECT_THAT(refusal_of("render_frames", R"({"board": [[1, 2]]})"), HasSubstr("on_bytes"));
  EXPECT_THAT(refusal_of("generate", R"({"seed": -1})"), HasSubstr("seed must be"));
  floodit_free(nullptr);
}

TEST(CInterface, DeepNestingIsRefusedWhereverItIs) {
  const std::string deep = std::string(200'000, '[') + std::string(200'000, ']');
  EXPECT_THAT(refusal_of("solve", (R"({"board":)" + deep + "}").c_str()), HasSubstr("input: "));
  EXPECT_THAT(refusal_of("hint", (R"({"board":[[1]],"played":)" + deep + "}").c_str()),
              HasSubstr("played is nested too deeply"));
  EXPECT_THAT(refusal_of("generate", (R"({"shape":)" + deep + "}").c_str()), HasSubstr("deeply"));
  const std::string answers = R"({"boards":[[[1,2]],[[1,2]]],"answers":[)" + deep + ",[2]]}";
  const Json grades = taken(floodit_call("grade", answers.c_str()));
  EXPECT_EQ(grades.at(0).at("solved"), false);
  EXPECT_EQ(grades.at(1).at("solved"), true);
}

TEST(CInterface, ARequestIsSplitOnlyOutsideItsStrings) {
  const Json names = {"a\"]", "}\\", ",:["};
  const Json request = {{"board", {{"grid", Json::array({names})}}},
                        {"played", Json::array({names[1]})}};
  for (const std::string& text : {request.dump(), "\xEF\xBB\xBF\r\n " + request.dump(2) + "\n"}) {
    EXPECT_EQ(taken(floodit_call("solve", text.c_str())).at("moves"), Json::array({names[2]}));
  }
}

TEST(CInterface, NamesMayBeSpeltEitherWayAndTheStyleSpellsTheReply) {
  Json request = {{"board", small_board()}, {"maxMoves", 2}, {"time_limit", nullptr}};
  const Json plain = called("solve", request);
  EXPECT_EQ(plain.at("solvable"), false);
  request["style"] = "javascript";
  EXPECT_EQ(called("solve", request).at("lowerBound"), plain.at("lower_bound"));
  request["maxMoves"] = true;
  EXPECT_THAT(called("solve", request).value("error", ""), HasSubstr("maxMoves must be"));
  EXPECT_EQ(called("isImage", {{"file", "12\n21"}}), false);
}

TEST(CInterface, AWholeNumberMayHaveAPoint) {
  const Json reply = taken(floodit_call(
      "hint",
      R"({"board": [[0.0, 1.0, 2.0]], "start": [0.0, 1.0], "played": [2.0], "limit": 2e0})"));
  EXPECT_EQ(reply.at("best"), "0");
  EXPECT_EQ(reply.at("limit_in_reach"), true);
  EXPECT_EQ(called("generate", {{"rows", 3.0}, {"seed", 7.0}}),
            called("generate", {{"rows", 3}, {"seed", 7}}));
  EXPECT_THAT(refusal_of("generate", R"({"rows": 3.5})"), HasSubstr("whole number"));
  EXPECT_THAT(refusal_of("generate", R"({"seed": 9007199254740993.0})"), HasSubstr("seed must be"));
}

TEST(CInterface, FilesAndPixelsTravelAsData) {
  constexpr std::string_view data(
      "--\xFF\xFE"
      "1\0"
      "2\0"
      "1\0"
      "\n\0",
      12);
  const floodit_extras extras{.context = nullptr,
                              .on_progress = nullptr,
                              .cancelled = nullptr,
                              .on_bytes = nullptr,
                              .data = data.data(),
                              .data_size = data.size()};
  const auto solved = [&](const Json& part) {
    return called("solve", {{"board", {{"bytes", part}}}, {"format", "grid"}}, extras);
  };
  EXPECT_EQ(solved({2, 10}).at("length"), 2);
  for (const Json& part :
       {Json{2, 11}, Json{13, 0}, Json{-1, 2}, Json{2, UINT64_MAX}, Json::array({1}), Json(4)}) {
    EXPECT_THAT(solved(part).value("error", ""), HasSubstr("within the call's 12 bytes"));
  }

  const Board board = Boards(3).random(8, 8, 4);
  const Image image = render_image(board, {.symbols = false});
  floodit_extras pixels{};
  pixels.data = image.rgba.data();
  pixels.data_size = image.rgba.size();
  const Json read = called("read_screenshot",
                           {{"width", image.width},
                            {"height", image.height},
                            {"guess", true},
                            {"pixels", {{"bytes", {0, image.rgba.size()}}}}},
                           pixels);
  EXPECT_EQ(called("solve", {{"board", read}}).at("length"), solve(board).length());
}

TEST(CInterface, FramesGoToTheCallback) {
  std::vector<std::size_t> sizes;
  floodit_extras extras{};
  extras.context = &sizes;
  extras.on_bytes = [](void* context, const void* /*bytes*/, std::size_t size) {
    static_cast<std::vector<std::size_t>*>(context)->push_back(size);
  };
  const Json frames = called("render_frames", {{"board", small_board()}}, extras);
  const std::size_t area =
      frames.at(0).value("width", 0U) * std::size_t{frames.at(0).value("height", 0U)};
  EXPECT_EQ(sizes, std::vector(4, 4 * area));
}

TEST(CInterface, LevelsTakeAMaskAndNeedNoSeed) {
  const Json level = called("generate", {{"shape", {{true, false}, {true, true}}}}).at(0);
  EXPECT_EQ(level.at("grid").at(0).at(1), nullptr);
  EXPECT_EQ(called("generate", {{"shape", {{1, 0}, {1, 1}}}, {"seed", level.at("seed")}})
                .at(0)
                .at("grid"),
            level.at("grid"));
}

TEST(CInterface, WhatACallbackThrowsBecomesAReply) {
  floodit_extras extras{};
  // NOLINTNEXTLINE(bugprone-std-exception-baseclass): another language's would not be one either.
  extras.on_progress = [](void* /*context*/, const char* /*progress*/) { throw 1; };
  EXPECT_EQ(called("solve", {{"board", small_board()}}, extras).at("error"),
            "a callback threw an exception");
}

}  // namespace
}  // namespace floodit::test
