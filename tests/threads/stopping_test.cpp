// Stopping without clocks: at the Nth poll and at the Nth allocation.
#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>
#include <new>
#include <thread>

#include "core/c_calls.hpp"
#include "core/certificates.hpp"
#include "core/fixed_rules.hpp"
#include "core/support.hpp"
#include "oracles/oracle.hpp"

namespace {

/// Counts down to the one allocation that fails.
std::atomic<long> allocations_left = -1;

void* allocate(std::size_t size, std::size_t alignment) {
  void* block = nullptr;
  if (allocations_left-- == 0 ||
      posix_memalign(&block, std::max(alignment, sizeof(void*)), size) != 0) {
    throw std::bad_alloc();
  }
  return block;
}

}  // namespace

void* operator new(std::size_t size) { return allocate(size, alignof(std::max_align_t)); }
void* operator new(std::size_t size, std::align_val_t alignment) {
  return allocate(size, static_cast<std::size_t>(alignment));
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return std::malloc(size);
}
// Inlined, these would look to GCC like a free of what new gave.
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept {
  std::free(block);
}
[[gnu::noinline]] void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
  std::free(block);
}
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/,
                                       std::align_val_t /*alignment*/) noexcept {
  std::free(block);
}

namespace floodit::test {
namespace {

struct Case {
  Board board;
  int optimum;
  Options options;
};

/// A board for the oracle under each algorithm, and larger ones that reach the beam, threads and
/// layers. Then the same with a goal and the best start.
std::vector<Case> cases() {
  Boards boards(21);
  std::vector<Case> all;
  const Board small = boards.random(7, 8, 5);
  for (const Algorithm algorithm :
       {Algorithm::automatic, Algorithm::dfs, Algorithm::ida, Algorithm::astar}) {
    all.push_back(
        {small, oracle_optimum(small), {.algorithm = algorithm, .time_limit = std::nullopt}});
  }
  const Board large = boards.random(28, 28, 5);
  for (const int threads : {1, 3}) {
    all.push_back({large,
                   solve(large, unlimited()).length(),
                   {.time_limit = std::nullopt, .threads = threads}});
  }
  const Board strip = boards.from_the_middle(2, 240, 5);
  all.push_back({strip, solve(strip, unlimited()).length(), unlimited()});
  const Rules rules{.goal = 1, .best_start = true};
  const Board chosen = with_rules(boards.random(7, 7, 5), rules);
  for (const Algorithm algorithm :
       {Algorithm::automatic, Algorithm::dfs, Algorithm::ida, Algorithm::astar}) {
    all.push_back(
        {chosen, least_over_starts(chosen), {.algorithm = algorithm, .time_limit = std::nullopt}});
  }
  for (const auto& [board, threads] :
       {std::pair(boards.random(36, 36, 3), 3), {boards.random(1, 240, 5), 1}}) {
    const Board ruled = with_rules(board, rules);
    all.push_back({ruled,
                   solve(ruled, unlimited()).length(),
                   {.time_limit = std::nullopt, .threads = threads}});
  }
  return all;
}

void expect_honest(const Case& tried, const Result& result, Stop reason) {
  EXPECT_TRUE(oracle_solves_by_taps(tried.board, result.taps));
  EXPECT_LE(result.lower_bound, tried.optimum);
  EXPECT_EQ(result.stop, result.optimal() ? Stop::proved : reason);
}

TEST(Stopping, CancellingAtAnyPollKeepsAnHonestAnswer) {
  for (Case& tried : cases()) {
    int unproved = 0;
    bool cancelled = true;
    for (long poll = 0; cancelled; poll += 1 + poll / sampled(12)) {
      long polls = 0;
      tried.options.cancelled = [&] { return polls++ == poll; };
      const Result result = solve(tried.board, tried.options);
      expect_honest(tried, result, Stop::interrupted);
      cancelled = polls > poll;
      EXPECT_TRUE(cancelled ? polls == poll + 1 : result.optimal());
      unproved += result.optimal() ? 0 : 1;
    }
    EXPECT_GT(unproved, 0);
  }
}

TEST(Stopping, AnyFailedAllocationKeepsAnHonestAnswer) {
  for (const Case& tried : cases()) {
    // Building the region graph comes before any answer can, and so does finding its center.
    const long allocations_before_an_answer = tried.board.rules().best_start ? 48 : 16;
    int unproved = 0;
    bool failed = true;
    for (long allocation = 0; failed; allocation += 1 + allocation / sampled(40)) {
      allocations_left = allocation;
      try {
        const Result result = solve(tried.board, tried.options);
        failed = allocations_left.exchange(-1) < 0;
        expect_honest(tried, result, Stop::memory);
        unproved += result.optimal() ? 0 : 1;
      } catch (const std::bad_alloc&) {
        EXPECT_LT(allocation, allocations_before_an_answer);
      }
    }
    EXPECT_GT(unproved, 0);
  }
}

TEST(Stopping, AnyFailedAllocationInTheCInterfaceGetsAReply) {
  for (const char* request : {R"({"board": [[1, 2], [2, 1]], "time_limit": null})", "{"}) {
    int failures = 0;
    for (long allocation = 0, left = -1; left < 0; ++allocation) {
      allocations_left = allocation;
      char* const text = floodit_call("solve", request);
      left = allocations_left.exchange(-1);
      const Json reply = Json::parse(text);
      floodit_free(text);
      failures += reply.value("error", "") == "out of memory" ? 1 : 0;
      EXPECT_TRUE(reply.contains("error") || reply.at("length") == 2) << reply;
    }
    EXPECT_GT(failures, 0);
  }
}

TEST(Stopping, AProofCutShortAtAnyPollCertifiesTheBoundSoFar) {
  const Board board = Boards(25).random(28, 28, 5);
  for (int poll = 0; poll < 300; poll += 1 + poll / 4) {
    CutShort cut(board, poll);
    EXPECT_EQ(check_proof(board, cut.proof), cut.result.lower_bound);
  }
}

TEST(Stopping, NoTimeAtAllStillGivesAnAnswer) {
  for (Case& tried : cases()) {
    tried.options.time_limit = 0;
    expect_honest(tried, solve(tried.board, tried.options), Stop::time);
  }
}

TEST(Stopping, LittleMemoryOnlySlowsTheProof) {
  const Board board = Boards(22).random(24, 24, 6);
  const Result cramped = solve(board, {.time_limit = std::nullopt, .memory_limit = 1U << 20U});
  EXPECT_TRUE(cramped.optimal());
  EXPECT_EQ(cramped.length(), solve(board, unlimited()).length());
}

TEST(Stopping, ProgressClosesInOnTheCallingThread) {
  const Board board = Boards(23).random(28, 28, 6);
  std::vector<Progress> seen;
  Options options{.time_limit = std::nullopt, .threads = 2};
  options.on_progress = [&, caller = std::this_thread::get_id()](const Progress& progress) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    EXPECT_TRUE(seen.empty() || (progress.length <= seen.back().length &&
                                 progress.lower_bound >= seen.back().lower_bound));
    EXPECT_EQ(static_cast<int>(progress.moves.size()), progress.length);
    EXPECT_TRUE(verify(board, {progress.moves.begin(), progress.moves.end()}).solved());
    seen.push_back(progress);
  };
  const Result result = solve(board, options);
  ASSERT_GT(seen.size(), 2U);
  EXPECT_EQ(seen.back().length, result.length());
  EXPECT_EQ(seen.back().lower_bound, result.lower_bound);
}

TEST(Stopping, WhatACallbackThrowsPassesThrough) {
  Options options{.time_limit = std::nullopt, .threads = 2};
  options.cancelled = [polls = 0]() mutable {
    return ++polls < 50 ? false : throw std::domain_error("enough");
  };
  EXPECT_THROW(static_cast<void>(solve(Boards(24).random(40, 40, 8), options)), std::domain_error);
}

TEST(Stopping, ACallbacksOwnLackOfMemoryPassesThrough) {
  struct CallersFailure : std::bad_alloc {};
  const Board board = Boards(24).random(40, 40, 8);
  for (const int threads : {1, 2}) {
    // Each callback fails once, well into the search.
    const auto fails = [calls = 0](auto&&...) mutable {
      return ++calls == 3 ? throw CallersFailure() : false;
    };
    for (Options options :
         {Options{.on_progress = fails}, Options{.cancelled = fails}, Options{.on_proof = fails}}) {
      options.threads = threads;
      EXPECT_THROW(static_cast<void>(solve(board, options)), CallersFailure);
    }
  }
}

}  // namespace
}  // namespace floodit::test
