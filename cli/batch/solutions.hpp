#pragma once

#include <floodit/floodit.hpp>
#include <istream>
#include <optional>
#include <string>
#include <vector>

#include "batch/input.hpp"
#include "system/file.hpp"

namespace floodit::cli {

/// Room in an answer for wasted moves, and for the blanks at the end of a file.
inline constexpr std::uint64_t spare_answer_bytes = std::uint64_t{1} << 22U;

/// The boards, many at a time, since later ones show whether an answer is wrong or missing.
class Assignment {
 public:
  Assignment(Input& input, Options limits)
      : input_(input), limits_(std::move(limits)), ahead_(input.next()) {}

  /// Goes on to the next boards, and returns whether there are any.
  bool advance();

  [[nodiscard]] const std::vector<Item>& items() const { return items_; }
  [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }
  [[nodiscard]] bool has_more() const { return ahead_.has_value(); }
  /// That item's, which is searched for only once. Different items may be asked for at one time.
  Estimate optimum(std::size_t item, const Options& limits);

 private:
  Input& input_;
  Options limits_;
  std::optional<Item> ahead_;
  std::vector<Item> items_;
  std::vector<Problem> problems_;
  std::vector<std::optional<Estimate>> optima_;
};

/// A file of answers, of which no more is read than its boards could need.
class Solutions {
 public:
  Solutions(const std::string& path, const std::string& layout);

  /// An answer to each of its present boards.
  std::vector<Submission> read(const Assignment& assignment);
  /// The first answer that no board took.
  std::optional<Submission> extra();
  /// The file, and the answer's line if it has one.
  [[nodiscard]] std::string place_of(const Submission& answer) const;

 private:
  InputFile file_;
  std::istream stream_;
  SubmissionReader reader_;
};

}  // namespace floodit::cli
