#include "output/progress.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "system/console.hpp"
#include "system/handle.hpp"
#include "system/machine.hpp"

namespace floodit::cli {
namespace {

constexpr double seconds_between_draws = 0.1;

std::size_t terminal_width() {
  const int columns = Handle(Handle::Standard::error).terminal_columns();
  return static_cast<std::size_t>(columns > 0 ? columns : 80);
}

std::string duration(double seconds) {
  const auto whole = static_cast<long>(seconds);
  if (whole < 60) {
    return fmt::format("{:.1f} s", seconds);
  }
  return whole < 3600 ? fmt::format("{} min {} s", whole / 60, whole % 60)
                      : fmt::format("{} h {} min", whole / 3600, whole / 60 % 60);
}

std::string histogram(const std::map<int, std::size_t>& lengths) {
  constexpr int most_rows = 20;
  constexpr std::size_t longest_bar = 40;
  const int shortest = lengths.begin()->first;
  const int step = (lengths.rbegin()->first - shortest) / most_rows + 1;
  std::map<int, std::size_t> rows;
  std::size_t most = 1;
  for (const auto& [length, boards] : lengths) {
    most = std::max(most, rows[length - (length - shortest) % step] += boards);
  }
  std::string text;
  for (const auto& [first, boards] : rows) {
    const std::string label =
        step == 1 ? std::to_string(first) : fmt::format("{}-{}", first, first + step - 1);
    text += fmt::format("{:>9} {} {}\n", label,
                        std::string((boards * longest_bar + most - 1) / most, '#'), boards);
  }
  return text;
}

}  // namespace

ProgressLine::ProgressLine() : shown_(Handle(Handle::Standard::error).is_terminal()) {}

ProgressLine::~ProgressLine() { erase(); }

double ProgressLine::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void ProgressLine::searching(std::size_t board, const Progress& progress) {
  const std::lock_guard lock(mutex_);
  // Boards that are over in a moment would only flicker.
  if (progress.seconds >= seconds_between_draws && seconds() >= drawn_at_ + seconds_between_draws) {
    draw(fmt::format("board {}: best {}, bound {}, {}, ", board, progress.length,
                     progress.lower_bound, duration(progress.seconds)));
  }
}

void ProgressLine::resumed(const Record& record) {
  const std::lock_guard lock(mutex_);
  count(record);
  resumed_fraction_ = fraction_;
}

void ProgressLine::finished(const Record& record, const std::function<void()>& print) {
  const std::lock_guard lock(mutex_);
  count(record);
  const std::string line = line_;
  const bool in_the_way = !line.empty() && (!record.remark.empty() || !record.doubts.empty() ||
                                            Handle(Handle::Standard::output).is_terminal());
  if (in_the_way) {
    erase();
  }
  print();
  if (shown_ && boards_ > 1 && seconds() >= drawn_at_ + seconds_between_draws) {
    draw("");
  } else if (in_the_way && boards_ > 1) {
    show_on_standard_error(line_ = line);
  }
}

void ProgressLine::count(const Record& record) {
  ++boards_;
  proved_ += record.proved ? 1 : 0;
  fraction_ = record.fraction;
  if (shown_ && record.length) {
    ++lengths_[*record.length];
  }
}

std::string ProgressLine::bar() const {
  constexpr std::size_t width = 16;
  if (boards_ == 0) {
    return "";
  }
  if (fraction_ <= resumed_fraction_) {
    return fmt::format("{} done, ", boards_);
  }
  const auto filled = std::min(width, static_cast<std::size_t>(fraction_ * width));
  const double left = seconds() * std::max(0.0, 1 - fraction_) / (fraction_ - resumed_fraction_);
  return fmt::format("[{:.<{}}] {} done, {} left, ", std::string(filled, '#'), width, boards_,
                     duration(left));
}

void ProgressLine::draw(const std::string& search) {
  drawn_at_ = seconds();
  line_ = fmt::format("{}{}{} MB", bar(), search, resident_bytes() >> 20U)
              .substr(0, terminal_width() - 1);
  show_on_standard_error("\r" + line_ + "\x1b[K");
}

void ProgressLine::erase() {
  if (!line_.empty()) {
    show_on_standard_error("\r\x1b[K");
    line_.clear();
  }
}

void ProgressLine::summarize() {
  const std::lock_guard lock(mutex_);
  erase();
  if (boards_ < 2 || lengths_.empty()) {
    return;
  }
  std::size_t answered = 0;
  std::size_t moves = 0;
  for (const auto& [length, boards] : lengths_) {
    answered += boards;
    moves += boards * static_cast<std::size_t>(length);
  }
  show_on_standard_error(
      fmt::format("{}, {} in total, {} proved optimal{}, in {}\n{}", plural(boards_, "board"),
                  plural(moves, "move"), proved_,
                  answered < boards_ ? fmt::format(", {} bad", boards_ - answered) : "",
                  duration(seconds()), histogram(lengths_)));
}

}  // namespace floodit::cli
