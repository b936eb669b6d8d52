#include <gtest/gtest.h>

#include <atomic>
#include <chrono>
#include <future>
#include <numeric>
#include <thread>

#include "core/support.hpp"

namespace floodit::test {
namespace {

/// Jobs 0, 1 and so on, up to `count`.
Batch numbered(int count, const std::function<Batch::Done(int, const Options&)>& work) {
  return {[count, work, taken = 0]() mutable -> std::optional<Batch::Job> {
    if (taken == count) {
      return std::nullopt;
    }
    return Batch::Job{
        [work, number = taken++](const Options& share) { return work(number, share); }};
  }};
}

constexpr int endless = -1;

TEST(Threads, ABatchDeliversInOrderAndNeverOverspends) {
  std::vector<int> delivered;
  std::atomic<int> busy = 0;
  const auto work = [&](int number, const Options& share) -> Batch::Done {
    EXPECT_LE(busy += share.threads, 3);
    EXPECT_LE(share.memory_limit, 1'000'000 * share.threads);
    EXPECT_EQ(share.max_moves, 7);
    std::this_thread::yield();
    busy -= share.threads;
    return {[&, number] {
      delivered.push_back(number);
      return true;
    }};
  };
  run_batch(numbered(5000, work), {.max_moves = 7, .memory_limit = 3'000'000, .threads = 3});
  std::vector<int> expected(5000);
  std::iota(expected.begin(), expected.end(), 0);
  EXPECT_EQ(delivered, expected);
}

TEST(Threads, ALoneJobGetsThemAll) {
  int threads = 0;
  const auto work = [&](int /*number*/, const Options& share) -> Batch::Done {
    threads = share.threads;
    return {[] { return true; }};
  };
  run_batch(numbered(1, work), {.threads = 5});
  EXPECT_EQ(threads, 5);
  EXPECT_THROW(run_batch(numbered(1, work), {.threads = 0}), std::invalid_argument);
}

// Both hand memory back at once. That is delicate where glibc's allocator is replaced, as it is
// under the sanitizers.
TEST(Threads, TwoLongJobsMayEndAtTheSameMoment) {
  std::atomic<int> ending = 0;
  int delivered = 0;
  const auto work = [&](int /*number*/, const Options& share) -> Batch::Done {
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    // A job that was given both threads has no other to wait for.
    for (ending += share.threads; ending < 2;) {
    }
    return {[&] { return ++delivered > 0; }};
  };
  run_batch(numbered(2, work), {.threads = 2});
  EXPECT_EQ(delivered, 2);
}

TEST(Threads, ACancelledBatchDeliversWhatWasBegun) {
  std::atomic<int> begun = 0;
  int delivered = 0;
  const auto work = [&](int /*number*/, const Options& share) -> Batch::Done {
    for (++begun; !share.cancelled();) {
      std::this_thread::yield();
    }
    return {[&] { return ++delivered > 0; }};
  };
  const auto cancelled = [&, caller = std::this_thread::get_id()] {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    return begun > 0;
  };
  run_batch(numbered(endless, work), {.threads = 2, .cancelled = cancelled});
  EXPECT_EQ(delivered, begun);
  EXPECT_TRUE(begun == 1 || begun == 2);
}

TEST(Threads, AFailedJobEndsTheBatchAndItsWaitForInput) {
  std::promise<void> given_up;
  std::once_flag once;
  const auto next = [&, first = true]() mutable -> std::optional<Batch::Job> {
    if (std::exchange(first, false)) {
      return Batch::Job{
          [](const Options& /*share*/) -> Batch::Done { throw std::domain_error("no"); }};
    }
    given_up.get_future().wait();
    return std::nullopt;
  };
  const auto give_up = [&] { std::call_once(once, [&] { given_up.set_value(); }); };
  EXPECT_THROW(run_batch({next, give_up}, {.threads = 2}), std::domain_error);
}

TEST(Threads, LevelsAreThoseOfNextLevelOnAnyNumber) {
  for (const LevelFilter& filter :
       {LevelFilter{}, LevelFilter{Estimate{9, 10}, Difficulty::medium}}) {
    const Series series{{7, 7, 4, 3}, filter};
    for (const int threads : {1, 4}) {
      std::uint64_t after = 5;
      int found = 0;
      const auto compare = [&](const Level& level) {
        const Level expected = next_level(series, after);
        EXPECT_EQ(write_json(level, 3), write_json(expected, 3));
        after = expected.number;
        return ++found > 0;
      };
      find_levels(series, 5, 12, compare, {.time_limit = std::nullopt, .threads = threads});
      EXPECT_EQ(found, 12);
    }
  }
}

TEST(Threads, TheSearchForLevelsGivesUpAlikeOnAnyNumber) {
  const Series series{{4, 4, 2, 1}, {Estimate{15, 15}}};
  for (const int threads : {1, 3}) {
    try {
      find_levels(series, 0, 1, [](const Level& /*level*/) { return true; },
                  {.time_limit = 0, .threads = threads});
      ADD_FAILURE();
    } catch (const NoLevel& error) {
      EXPECT_EQ(remark_of(error).back().option, "time_limit");
    }
  }
}

}  // namespace
}  // namespace floodit::test
