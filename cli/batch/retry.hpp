#pragma once

#include <memory>
#include <optional>

#include "batch/result_file.hpp"
#include "batch/stored_lines.hpp"

namespace floodit::cli {

/// A run that is resumed with a longer time limit. Its files are only read, while drafts beside
/// them get the better record of each board. The drafts are an ordinary run's files, and so can be
/// resumed too. Once they are complete, they take the others' places.
class Retry {
 public:
  /// Null unless this run is a retry. Throws `Fatal` as `ResultFile` does.
  static std::unique_ptr<Retry> if_wanted(const OutOptions& files, Input& input,
                                          const Resuming& resuming);
  /// Removes the drafts, for a run that begins those files anew.
  static void forget(const OutOptions& files);

  Retry(OutOptions files, bool has_move_text);

  [[nodiscard]] OutOptions drafts() const;
  /// To be called once the drafts are open, and before they are written.
  void begin() const;
  /// The whole stored record of the next board; none if it is new or could not be read.
  std::optional<Record> take(const Item& item);
  /// The same, for a board that the drafts have already.
  std::optional<Record> take_any();
  /// To be called once the drafts are complete and closed.
  void finish();

 private:
  void move_drafts_in();

  struct Stored {
    InputFile results;
    StoredLines journal;
    std::optional<StoredLines> proofs = std::nullopt;
    std::uint64_t end = 0;
  };

  OutOptions files_;
  bool has_move_text_;
  ClaimedFile results_;
  ClaimedFile journal_;
  std::optional<ClaimedFile> proofs_;
  /// Null after the last record.
  std::unique_ptr<Stored> stored_;
};

/// Whether a longer search could add nothing to a stored record.
bool is_settled(const Record& stored, bool has_max_moves);

/// The fresh record, unless that would lose some of the stored one's answer or bound.
Record better_of(Record fresh, Record stored, bool has_max_moves);

}  // namespace floodit::cli
