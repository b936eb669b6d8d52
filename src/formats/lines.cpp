#include "formats/lines.hpp"

#include <algorithm>
#include <floodit/formats.hpp>
#include <istream>
#include <utility>

#include "board/utf8.hpp"

namespace floodit::detail {
namespace {

/// Room for the largest board on one line.
constexpr std::size_t longest_line = 16 * max_cells;

constexpr std::size_t largest_image_file = std::size_t{1} << 28U;
constexpr int end_of_input = std::streambuf::traits_type::eof();

/// Makes it UTF-8, and undoes what word processors do to spaces and quotes.
std::string cleaned(std::string text) {
  if (std::all_of(text.begin(), text.end(),
                  [](char c) { return static_cast<unsigned char>(c) < 0x80; })) {
    return text;
  }
  std::string clean;
  for (std::string_view rest = text; !rest.empty();) {
    const CodePoint next = first_code_point(rest);
    rest.remove_prefix(next.length);
    if (next.value == 0xA0 || next.value == 0x202F || next.value == 0x3000) {
      clean += ' ';
    } else if (next.value == 0x201C || next.value == 0x201D) {
      clean += '"';
    } else if (next.value == 0x2018 || next.value == 0x2019) {
      clean += '\'';
    } else if (next.value != 0xFEFF && next.value != 0x200B) {
      append_utf8(clean, next.value);
    }
  }
  return clean;
}

}  // namespace

Lines::Lines(std::istream& input) : input_(input.rdbuf()), ended_(!input) {}

const Line* Lines::peek(std::size_t ahead) {
  while (ahead_.size() <= ahead) {
    if (!read_line()) {
      return nullptr;
    }
  }
  return &ahead_[ahead];
}

Line Lines::take() {
  Line line = std::move(ahead_.front());
  ahead_.pop_front();
  return line;
}

const Line* Lines::peek_filled() {
  while (peek() != nullptr && peek()->blank()) {
    take();
  }
  return peek();
}

bool Lines::is_image() {
  sniff();
  return encoding_ == Encoding::image;
}

std::string Lines::take_bytes() {
  std::string bytes;
  for (int byte = 0; !ended_ && (byte = next_byte()) != end_of_input;) {
    if (bytes.size() == largest_image_file) {
      give_up("the file is larger than " + std::to_string(largest_image_file) + " bytes");
    }
    bytes.push_back(static_cast<char>(byte));
  }
  ended_ = true;
  return bytes;
}

void Lines::sniff() {
  if (encoding_ != Encoding::unknown || ended_) {
    return;
  }
  for (int byte = 0; sniffed_.size() < 2 && (byte = input_->sbumpc()) != end_of_input;) {
    sniffed_.push_back(static_cast<char>(byte));
  }
  const bool whole = sniffed_.size() == 2;
  encoding_ = Encoding::bytes;
  if (sniffed_ == "\x89P" || sniffed_ == "\xFF\xD8") {
    encoding_ = Encoding::image;
  } else if (sniffed_ == "\xFF\xFE" || (whole && sniffed_[1] == 0)) {
    encoding_ = Encoding::utf16_little;
  } else if (sniffed_ == "\xFE\xFF" || (whole && sniffed_[0] == 0)) {
    encoding_ = Encoding::utf16_big;
  }
}

int Lines::next_byte() {
  if (sniffed_.empty()) {
    return input_->sbumpc();
  }
  const int byte = static_cast<unsigned char>(sniffed_.front());
  sniffed_.erase(0, 1);
  return byte;
}

int Lines::next_unit() {
  const int first = next_byte();
  if (first == end_of_input || encoding_ == Encoding::bytes) {
    return first;
  }
  const int second = next_byte();
  if (second == end_of_input) {
    give_up("this is not a text file, or is UTF-16 that was cut short");
  }
  return encoding_ == Encoding::utf16_little ? 256 * second + first : 256 * first + second;
}

bool Lines::read_line() {
  if (is_image() && !ended_) {
    give_up("this is a picture, not a text file");
  }
  std::string text;
  while (!ended_) {
    const int next = next_unit();
    const bool ends_windows_line = std::exchange(after_return_, next == '\r') && next == '\n';
    // Old Windows programs end a file with Ctrl-Z.
    ended_ = next == end_of_input || (next == 0x1A && input_->sgetc() == end_of_input);
    if (ends_windows_line) {
      continue;
    }
    if (ended_ || next == '\n' || next == '\r') {
      break;
    }
    if (next == 0) {
      give_up("this is not a text file: it has a NUL byte");
    }
    if (text.size() >= longest_line) {
      give_up("the line is longer than " + std::to_string(longest_line) + " bytes");
    }
    const auto unit = static_cast<char32_t>(next);
    if (encoding_ == Encoding::bytes) {
      text.push_back(static_cast<char>(next));
    } else {
      append_utf8(text, is_high_surrogate(unit)
                            ? join_surrogates(unit, static_cast<char32_t>(next_unit()))
                            : unit);
    }
  }
  if (ended_ && text.empty()) {
    return false;
  }
  // A Markdown fence, pasted along with the board.
  if (text.starts_with("```")) {
    text.clear();
  }
  ahead_.push_back({++count_, cleaned(std::move(text))});
  return true;
}

void Lines::give_up(const std::string& cause) {
  ended_ = true;
  throw InputError(count_ + 1, cause);
}

}  // namespace floodit::detail
