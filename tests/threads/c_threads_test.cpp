#include <gtest/gtest.h>

#include <future>
#include <thread>

#include "core/c_calls.hpp"
#include "core/support.hpp"

namespace floodit::test {
namespace {

TEST(Threads, TheCInterfaceReportsAndCancelsOnTheCallingThread) {
  struct Watch {
    std::thread::id caller = std::this_thread::get_id();
    std::vector<Json> reports = {};
  } watch;
  floodit_extras extras{};
  extras.context = &watch;
  extras.on_progress = [](void* context, const char* progress) {
    auto& seen = *static_cast<Watch*>(context);
    EXPECT_EQ(std::this_thread::get_id(), seen.caller);
    seen.reports.push_back(Json::parse(progress));
  };
  extras.cancelled = [](void* context) {
    const auto& seen = *static_cast<Watch*>(context);
    EXPECT_EQ(std::this_thread::get_id(), seen.caller);
    return seen.reports.size() > 3 ? 1 : 0;
  };
  const Json board = as_json(Boards(29).random(60, 60, 9));
  const Json request = {{"board", board}, {"threads", 3}, {"time_limit", nullptr}};
  const Json result = called("solve", request, extras);
  EXPECT_EQ(result.at("stop"), "interrupted");
  EXPECT_EQ(result.at("optimal"), false);
  for (const Json& answer : {watch.reports.at(0), result}) {
    EXPECT_EQ(called("play", {{"board", board}, {"moves", answer}}).at("solved"), true);
  }
  for (const char* name : {"hint", "review", "rate"}) {
    EXPECT_EQ(called(name, request, extras).at("stop"), "interrupted");
  }
}

TEST(Threads, ManyMayCallTheCInterfaceAtOnce) {
  Boards boards(30);
  std::vector<std::pair<Board, std::future<Json>>> calls;
  for (int threads = 1; threads <= 4; ++threads) {
    const Board board = boards.random(18, 18, 6);
    const Json request = {{"board", as_json(board)}, {"threads", threads}, {"time_limit", nullptr}};
    calls.emplace_back(board,
                       std::async(std::launch::async, [=] { return called("solve", request); }));
  }
  for (auto& [board, reply] : calls) {
    EXPECT_EQ(reply.get().at("length"), solve(board, unlimited()).length());
  }
}

}  // namespace
}  // namespace floodit::test
