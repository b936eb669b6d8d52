#pragma once

#include <memory>
#include <string>

#include "batch/input.hpp"
#include "batch/record.hpp"
#include "system/file.hpp"

namespace floodit::cli {

struct OutOptions {
  /// Empty for standard output.
  std::string path;
  bool resume = false;
  bool overwrite = false;
};

/// Throws `Fatal` if it is one.
void require_not_an_input(const std::string& path, const InputOptions& input);

/// Where records go. A regular file gets a journal beside it, `FILE.resume`, from which an
/// interrupted run can go on; docs/batches.md gives its format.
class ResultFile {
 public:
  /// `settings` is all that would change the records. On a resume this takes from `input` the
  /// boards that are done, and passes their records' summaries to `on_resumed`.
  /// Throws `Fatal`, with no file changed, if the file exists or does not match.
  ResultFile(const OutOptions& options, const InputOptions& input_options,
             const std::string& settings, Input& input,
             const std::function<void(const Record&)>& on_resumed);

  /// What `Record::identity` must hold for this board.
  [[nodiscard]] std::string identify(const Item& item) const;
  [[nodiscard]] bool is_terminal() const { return results_->is_terminal(); }

  void write(const Record& record);
  void finish();

 private:
  void resume(const std::string& heading, Input& input,
              const std::function<void(const Record&)>& on_resumed);

  std::string path_;
  std::string journal_path_;
  std::unique_ptr<OutputFile> results_;
  std::unique_ptr<OutputFile> journal_;
  std::uint64_t size_ = 0;
  std::string held_text_;
  std::string held_entries_;
  bool journal_closed_ = false;
};

}  // namespace floodit::cli
