// The certificates that an earlier run wrote.
#pragma once

#include <string>

#include "batch/stored_lines.hpp"
#include "system/claimed_file.hpp"

namespace floodit::cli {

[[noreturn]] inline void refuse_other_file(const std::string& proofs) {
  refuse(proofs + ": cannot resume: it is not a file of proofs");
}

[[noreturn]] inline void refuse_missing_proofs(const std::string& proofs) {
  refuse(proofs + ": cannot resume: it lacks the proofs of boards that are done");
}

inline void require_proofs(const ClaimedFile& file) {
  if (!file.begins_like("floodit-proof")) {
    refuse_other_file(file.path());
  }
}

/// Passes on each line of the next certificate. A board's certificate is written before its result,
/// so none that is needed can be missing.
template <class Take>
void read_stored_proof(StoredLines& lines, const std::string& path, Take take) {
  for (std::string line; line != "end"; take(line)) {
    if (!lines.next(line)) {
      refuse_missing_proofs(path);
    }
  }
}

}  // namespace floodit::cli
