#pragma once

#include <sstream>
#include <string>

#include "support.hpp"

namespace floodit::test {

inline std::string proof_of(const Board& board, Options options = unlimited()) {
  std::string proof;
  options.on_proof = [&](std::string_view text) { proof += text; };
  static_cast<void>(solve(board, options));
  return proof;
}

/// A search that is cancelled at that poll, on one to three threads, and its certificate.
struct CutShort {
  CutShort(const Board& board, int poll) {
    int polls = 0;
    result = solve(board, {.time_limit = std::nullopt,
                           .threads = 1 + poll % 3,
                           .cancelled = [&] { return polls++ == poll; },
                           .on_proof = [&](std::string_view text) { proof << text; }});
    was_cancelled = polls > poll;
  }

  Result result;
  std::stringstream proof;
  bool was_cancelled = false;
};

/// The bound certified, or -1.
inline int certified(const Board& board, const std::string& proof, std::string* cause = nullptr) {
  std::istringstream stream(proof);
  try {
    return check_proof(board, stream);
  } catch (const InputError& error) {
    if (cause != nullptr) {
      *cause = error.cause();
    }
    return -1;
  }
}

inline std::string rejection(const Board& board, const std::string& proof) {
  std::string cause = "accepted";
  certified(board, proof, &cause);
  return cause;
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

}  // namespace floodit::test
