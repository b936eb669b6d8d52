#pragma once

#include <optional>
#include <string>

#include "batch/input.hpp"
#include "batch/record.hpp"
#include "system/claimed_file.hpp"

namespace floodit::cli {

struct OutOptions {
  /// Empty for standard output.
  std::string path;
  bool resume = false;
  bool overwrite = false;
};

/// Where records go. A regular file gets a journal beside it, `FILE.resume`, from which an
/// interrupted run can go on; docs/batches.md gives its format.
class ResultFile {
 public:
  /// `settings` is all that would change the records. On a resume this takes from `input` the
  /// boards that are done, and passes their records' summaries to `on_resumed`.
  /// `has_move_text` is whether records spell moves as `red@7`.
  /// Throws `Fatal` if an input or output does not open, or the file exists or does not match.
  /// No file changes until `begin`.
  ResultFile(const OutOptions& options, const InputOptions& input_options,
             const std::string& settings, bool has_move_text, Input& input,
             const std::function<void(const Record&)>& on_resumed);

  /// What `Record::identity` must hold for this board.
  [[nodiscard]] std::string identify(const Item& item) const;
  [[nodiscard]] bool is_terminal() { return output().is_terminal(); }
  [[nodiscard]] bool existed() const { return results_ && !results_->is_new(); }
  /// Whether the results or the journal go there.
  [[nodiscard]] bool writes_to(const std::string& path) const;

  /// Drops all but the resumed records.
  void begin();
  void write(const Record& record);
  void finish();

 private:
  void claim_journal(const OutOptions& options, const Input& input);
  void resume(Input& input, const std::string& settings, bool has_move_text,
              const std::function<void(const Record&)>& on_resumed);
  OutputFile& output() { return results_ ? results_->output() : standard_output_; }

  OutputFile standard_output_;
  std::optional<ClaimedFile> results_;
  std::optional<ClaimedFile> journal_;
  std::string heading_;
  std::uint64_t size_ = 0;
  std::uint64_t resumed_journal_size_ = 0;
  std::string held_text_;
  std::string held_entries_;
  bool journal_closed_ = false;
};

}  // namespace floodit::cli
