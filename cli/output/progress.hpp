#pragma once

#include <chrono>
#include <floodit/floodit.hpp>
#include <map>
#include <mutex>
#include <string>

#include "output/records.hpp"

namespace floodit::cli {

/// The live line and the closing summary, on standard error if that is a terminal.
/// Any thread may call it.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  [[nodiscard]] bool shown() const { return shown_; }

  void searching(std::size_t board, const Progress& progress);
  /// Counts a record that an earlier run wrote.
  void resumed(const Record& record);
  /// Counts the record, and calls `print` with the line out of the way.
  void finished(const Record& record, const std::function<void()>& print);
  /// For a batch: the totals and a histogram of lengths.
  void summarize();

 private:
  [[nodiscard]] double seconds() const;
  [[nodiscard]] std::string bar() const;
  void count(const Record& record);
  void draw(const std::string& search);
  void erase();

  std::mutex mutex_;
  bool shown_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  double drawn_at_ = 0;
  std::string line_;
  std::size_t boards_ = 0;
  std::size_t proved_ = 0;
  std::map<int, std::size_t> lengths_;
  double fraction_ = 0;
  double resumed_fraction_ = 0;
};

}  // namespace floodit::cli
