#pragma once

#include <optional>
#include <string>

#include "batch/input.hpp"
#include "batch/limits.hpp"
#include "output/records.hpp"
#include "system/claimed_file.hpp"

namespace floodit::cli {

struct OutOptions {
  /// Empty for standard output.
  std::string path;
  std::string journal;
  /// The file of certificates; empty for none.
  std::string proof;
  bool resume = false;
  bool overwrite = false;
};

struct Resuming {
  /// All that would change the records, if the run had these limits.
  std::function<std::string(const Limits&)> settings_with;
  Limits limits;
  /// Whether records spell moves as `red@7`.
  bool has_move_text;
  /// Is given the summary of each record that is done.
  std::function<void(const Record&)> on_resumed;

  [[nodiscard]] std::string settings() const { return settings_with(limits); }
};

/// Where records and their certificates go. A regular file gets a journal, from which an
/// interrupted run can go on.
class ResultFile {
 public:
  /// On a resume this takes from `input` the boards that are done. Throws `Fatal` if an input or
  /// output does not open, or a file exists or does not match. No file changes until `begin`.
  ResultFile(const OutOptions& options, Input& input, const Resuming& resuming);

  /// Whether records need their `identity`.
  [[nodiscard]] bool has_journal() const { return journal_.has_value(); }
  [[nodiscard]] bool shows_color() { return output().shows_color(); }

  /// Drops all but the resumed records.
  void begin();
  void write(const Record& record);
  void finish();

 private:
  void claim_results(const OutOptions& options, Input& input, const Resuming& resuming);
  void claim_journal(const OutOptions& options, const Input& input);
  void claim_proofs(const OutOptions& options, const Input& input);
  void resume(Input& input, const Resuming& resuming);
  /// Whether the results or the journal go there.
  [[nodiscard]] bool writes_to(const std::string& path) const;
  OutputFile& output() { return results_ ? results_->output() : standard_output_; }

  OutputFile standard_output_;
  std::optional<ClaimedFile> results_;
  std::optional<ClaimedFile> journal_;
  std::optional<ClaimedFile> proofs_;
  std::string heading_;
  std::uint64_t size_ = 0;
  std::uint64_t resumed_journal_size_ = 0;
  std::uint64_t resumed_proofs_size_ = 0;
  std::size_t resumed_answers_ = 0;
  std::string held_text_;
  std::string held_entries_;
  bool journal_closed_ = false;
};

}  // namespace floodit::cli
