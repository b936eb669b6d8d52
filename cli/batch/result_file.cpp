#include "batch/result_file.hpp"

#include <fmt/format.h>

#include <utility>

#include "batch/journal.hpp"
#include "batch/stored_proofs.hpp"
#include "system/console.hpp"
#include "system/paths.hpp"
#include "system/signals.hpp"

namespace floodit::cli {
namespace {

std::uint64_t size_of_proofs(const ClaimedFile& claimed, std::size_t count) {
  if (claimed.is_stream()) {
    refuse_missing_proofs(claimed.path());
  }
  StoredLines lines(claimed.path());
  for (; count > 0; --count) {
    read_stored_proof(lines, claimed.path(), [](const std::string& /*line*/) {});
  }
  return lines.bytes_used();
}

}  // namespace

ResultFile::ResultFile(const OutOptions& options, Input& input, const Resuming& resuming) {
  if (!options.path.empty()) {
    claim_results(options, input, resuming);
  }
  if (!options.proof.empty()) {
    claim_proofs(options, input);
  }
}

void ResultFile::claim_results(const OutOptions& options, Input& input, const Resuming& resuming) {
  // A stored run may have gone past a file that was missing.
  if (!options.resume || !is_regular(status_at(options.journal))) {
    input.require_readable();
  }
  input.require_not_read(options.path);
  results_.emplace(options.path, options.resume || options.overwrite,
                   "add --resume to go on with it, or --overwrite to replace it");
  if (results_->is_stream()) {
    return;
  }
  claim_journal(options, input);
  heading_ = journal_heading(input, resuming.settings());
  if (options.resume && results_->size() > 0) {
    resume(input, resuming);
  }
  input.require_readable();
}

void ResultFile::claim_journal(const OutOptions& options, const Input& input) {
  const std::string& path = options.journal;
  input.require_not_read(path);
  if (is_stream(path) || writes_to(path)) {
    refuse(path + ": the journal needs a regular file of its own");
  }
  journal_.emplace(path, true);
  if (!options.overwrite && !journal_->begins_like(R"({"floodit_resume")")) {
    refuse(path + ": already exists, and is not a journal; --overwrite replaces it");
  }
}

void ResultFile::claim_proofs(const OutOptions& options, const Input& input) {
  const std::string& path = options.proof;
  input.require_readable();
  input.require_not_read(path);
  if (writes_to(path)) {
    refuse(path + ": the results and the proofs need a file each");
  }
  proofs_.emplace(path, options.overwrite || (options.resume && results_ && !results_->is_new()));
  if (!options.overwrite) {
    require_proofs(*proofs_);
  }
  resumed_proofs_size_ = resumed_answers_ > 0 ? size_of_proofs(*proofs_, resumed_answers_) : 0;
}

void ResultFile::resume(Input& input, const Resuming& resuming) {
  const std::string& path = results_->path();
  StoredLines journal(journal_->path());
  std::string line;
  if (!journal.next(line)) {
    refuse(fmt::format("{}: cannot resume without its journal, {}", path, journal_->path()));
  }
  if (line + '\n' != heading_) {
    // A mistyped name is the likelier cause.
    input.require_readable();
    const std::optional<std::string> found = settings_in(line);
    if (found == quoted_settings(resuming.settings())) {
      refuse_other_input(path);
    }
    refuse(path + ": cannot resume: " +
           (found ? "the options differ; it was written with " + *found
                  : "its journal is damaged, or from a later floodit"));
  }

  const std::uint64_t stored = results_->size();
  resumed_journal_size_ = journal.bytes_used();
  std::uint64_t end = 0;
  while (std::optional<Record> record = read_entry(journal, stored, end)) {
    std::optional<Item> item = input.next();
    stop_if_interrupted();
    if (!can_stand_for(*record, item, resuming.has_move_text, path)) {
      complain(
          fmt::format("{}: its moves give nodes by number and not by id, so it is written "
                      "again from board {}",
                      path, item->number));
      input.put_back(std::move(*item));
      break;
    }
    record->fraction = item->fraction;
    resuming.on_resumed(*record);
    resumed_answers_ += record->length ? 1U : 0U;
    size_ = end;
    resumed_journal_size_ = journal.bytes_used();
  }
}

bool ResultFile::writes_to(const std::string& path) const {
  if (!results_) {
    return is_standard_output(path);
  }
  return is_same_file(path, results_->path()) || (journal_ && is_same_file(path, journal_->path()));
}

void ResultFile::begin() {
  if (journal_) {
    // In this order, the journal never describes records that are not its own.
    journal_->keep(resumed_journal_size_);
    results_->keep(size_);
    journal_->output().write(resumed_journal_size_ == 0 ? heading_ : "");
  }
  if (proofs_) {
    proofs_->keep(resumed_proofs_size_);
  }
}

void ResultFile::write(const Record& record) {
  if (record.proof) {
    record.proof->copy_to(proofs_->output());
  }
  held_text_ += record.text;
  size_ += record.text.size();
  // An interrupted board is written, but a resumed run does it again, and all after it.
  journal_closed_ = journal_closed_ || record.status == Status::interrupted;
  if (journal_ && !journal_closed_) {
    held_entries_ += journal_entry(record, size_);
  }
  if (record.is_placeholder) {
    return;
  }
  output().write(std::exchange(held_text_, {}));
  if (journal_) {
    journal_->output().write(std::exchange(held_entries_, {}));
  }
}

void ResultFile::finish() {
  if (proofs_) {
    proofs_->output().sync();
  }
  if (journal_) {
    results_->output().sync();
    journal_->output().sync();
  }
}

}  // namespace floodit::cli
