#include "batch/retry.hpp"

#include <cstdlib>
#include <limits>

#include "batch/journal.hpp"
#include "batch/stored_proofs.hpp"
#include "system/paths.hpp"

namespace floodit::cli {
namespace {

std::string draft_of(const std::string& path) {
  return path.empty() ? "" : link_target(path) + ".retrying";
}

/// Three files cannot be replaced in one step. While this one exists, the drafts are complete and
/// some may have moved.
std::string mark_of(const OutOptions& files) { return files.path + ".retried"; }

bool has_content(const std::string& path) {
  const std::optional<FileStatus> status = status_at(path);
  return is_regular(status) && status->size > 0 && !is_stream(path);
}

std::string heading_of(const std::string& journal) {
  std::string line;
  return has_content(journal) && StoredLines(journal).next(line) ? line : "";
}

double number_after(std::string_view words, const std::string& text) {
  const std::size_t at = text.rfind(words);
  return at == std::string::npos ? 0 : std::strtod(&text[at + words.size()], nullptr);
}

double seconds_of(const Limits& limits) {
  return limits.seconds().value_or(std::numeric_limits<double>::infinity());
}

/// The settings of that heading, if they are this run's but for a time limit that is no longer.
std::optional<std::string> hastier_settings(const std::string& heading, const Resuming& resuming) {
  const std::string found = settings_in(heading).value_or("");
  const std::optional<double> stated = number_after(" --time-limit ", found);
  for (const std::optional<double> seconds : {stated, std::optional<double>()}) {
    for (const bool exact : {false, true}) {
      const Limits limits{.time_limit = seconds, .exact = exact};
      if (quoted_settings(resuming.settings_with(limits)) == found &&
          seconds_of(limits) <= seconds_of(resuming.limits)) {
        return resuming.settings_with(limits);
      }
    }
  }
  return std::nullopt;
}

/// A journal has no bounds, so they are read from the records and certificates that state them.
int bound_in(const std::string& text) {
  const double bound = std::max({number_after(R"("lower_bound":)", text),
                                 number_after("not proved optimal: at least ", text),
                                 text.starts_with("bound ") ? number_after("bound ", text) : 0});
  return bound <= static_cast<double>(max_cells) ? static_cast<int>(bound) : 0;
}

}  // namespace

std::unique_ptr<Retry> Retry::if_wanted(const OutOptions& files, Input& input,
                                        const Resuming& resuming) {
  if (!files.resume || !has_content(files.path) || !has_content(files.journal)) {
    return nullptr;
  }
  const std::string own = resuming.settings();
  const auto open = [&] {
    input.require_readable();
    for (const std::string& path : {files.path, files.journal, files.proof, mark_of(files)}) {
      input.require_not_read(path);
    }
    return std::make_unique<Retry>(files, resuming.has_move_text);
  };
  if (status_at(mark_of(files))) {
    const std::optional<std::string> moving = settings_in(heading_of(draft_of(files.journal)));
    if (moving && moving != quoted_settings(own)) {
      refuse(files.path + ": cannot resume: first finish its retry, with " + *moving);
    }
    open()->move_drafts_in();
  }
  const std::string heading = heading_of(files.journal);
  const std::optional<std::string> settings = hastier_settings(heading, resuming);
  if (!settings || (settings == own && !has_content(draft_of(files.path)))) {
    return nullptr;
  }
  std::unique_ptr<Retry> retry = open();
  // Only now is it locked.
  std::string locked_heading;
  retry->stored_->journal.next(locked_heading);
  if (locked_heading + '\n' != journal_heading(input, *settings)) {
    refuse_other_input(files.path);
  }
  return retry;
}

void Retry::forget(const OutOptions& files) {
  if (status_at(mark_of(files)) || status_at(draft_of(files.journal))) {
    for (const std::string& path :
         {mark_of(files), draft_of(files.path), draft_of(files.proof), draft_of(files.journal)}) {
      remove_file(path);
    }
  }
}

Retry::Retry(OutOptions files, bool has_move_text)
    : files_(std::move(files)),
      has_move_text_(has_move_text),
      results_(files_.path, true),
      journal_(files_.journal, true),
      stored_(new Stored{InputFile(as_file_name(files_.path)), StoredLines(files_.journal)}) {
  if (files_.proof.empty()) {
    return;
  }
  if (!has_content(files_.proof)) {
    refuse_other_file(files_.proof);
  }
  require_proofs(proofs_.emplace(files_.proof, true));
  stored_->proofs.emplace(files_.proof);
}

OutOptions Retry::drafts() const {
  return {draft_of(files_.path), draft_of(files_.journal), draft_of(files_.proof), true};
}

void Retry::begin() const {
  for (const std::string& path : {files_.path, files_.journal, files_.proof}) {
    // Not every file system has permissions.
    std::error_code unknown;
    const auto permissions = std::filesystem::status(as_path(path), unknown).permissions();
    if (!unknown) {
      std::filesystem::permissions(as_path(draft_of(path)), permissions, unknown);
    }
  }
  complain(files_.path +
           ": trying its unproved boards again; it stays as it is until all are done");
}

std::optional<Record> Retry::take_any() {
  const std::uint64_t begin = stored_ ? stored_->end : 0;
  std::optional<Record> record =
      stored_ ? read_entry(stored_->journal, results_.size(), stored_->end) : std::nullopt;
  if (!record) {
    stored_.reset();
    return record;
  }
  record->text.resize(stored_->end - begin);
  stored_->results.sgetn(record->text.data(), std::ssize(record->text));
  record->lower_bound = bound_in(record->text);
  if (proofs_ && record->length) {
    record->proof = std::make_shared<Spool>(files_.proof);
    read_stored_proof(*stored_->proofs, files_.proof, [&](const std::string& line) {
      record->proof->append(line + '\n');
      record->lower_bound = std::max(record->lower_bound, bound_in(line));
    });
  }
  return record;
}

std::optional<Record> Retry::take(const Item& item) {
  std::optional<Record> record = take_any();
  const bool can_stand = record && can_stand_for(*record, item, has_move_text_, files_.path);
  return can_stand && record->length ? record : std::nullopt;
}

void Retry::finish() {
  if (take_any()) {
    refuse_other_input(files_.path);
  }
  ClaimedFile(mark_of(files_), true).keep(0);
  move_drafts_in();
}

void Retry::move_drafts_in() {
  stored_.reset();
  // The results go last, since their lock keeps other runs out.
  for (ClaimedFile* file : {proofs_ ? &*proofs_ : nullptr, &journal_, &results_}) {
    if (const std::string draft = file != nullptr ? draft_of(file->path()) : ""; status_at(draft)) {
      file->replace_by(ClaimedFile(draft, true).output().handle(), draft);
    }
  }
  remove_file(mark_of(files_));
}

bool is_settled(const Record& stored, bool has_max_moves) {
  return stored.proved || (has_max_moves && (stored.status == Status::answered ||
                                             stored.status == Status::definite_no));
}

Record better_of(Record fresh, Record stored, bool has_max_moves) {
  if (fresh.length &&
      (is_settled(fresh, has_max_moves) ||
       (fresh.length <= stored.length && fresh.lower_bound >= stored.lower_bound))) {
    return fresh;
  }
  stored.status = fresh.status;
  return stored;
}

}  // namespace floodit::cli
