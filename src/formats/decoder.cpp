#include "formats/decoder.hpp"

#include <array>
#include <floodit/formats.hpp>
#include <istream>
#include <utility>

#include "base/image.hpp"
#include "base/scan.hpp"
#include "base/unicode.hpp"

namespace floodit::detail {
namespace {

/// Room for the largest board on one line.
constexpr std::size_t longest_line = 16 * max_cells;

constexpr std::size_t largest_image_file = std::size_t{1} << 28U;
constexpr int end_of_input = std::streambuf::traits_type::eof();

/// A kind of file in which people keep boards, and which is neither text nor a picture.
struct Document {
  std::string_view signature;
  std::string_view refusal;
};

constexpr std::array<Document, 5> documents = {
    {{"%PDF-", "this is a PDF: copy its text, or take a screenshot of the board in it"},
     {"PK\x03\x04",
      "this is a spreadsheet or another ZIP file (.xlsx, .ods, .numbers, .docx, .zip): copy its "
      "cells, save them as CSV, or unpack it"},
     {"\xD0\xCF\x11\xE0",
      "this is a spreadsheet or another Office file (.xls, .doc): copy its cells, or save them as "
      "CSV"},
     {"{\\rtf", "this is a rich text (RTF) file: copy its text, or save it as plain text"},
     {"\x1F\x8B", "this is a gzip file: unpack it"}}};

bool may_begin_a_document(std::string_view head) {
  return any_of(documents, [&](const Document& kind) {
    return head.size() < kind.signature.size() && kind.signature.starts_with(head);
  });
}

}  // namespace

Decoder::Decoder(std::istream& input) : input_(input.rdbuf()), ended_(!input) {}

std::string Decoder::take_bytes() {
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

bool Decoder::is_image() {
  if (encoding_ != Encoding::unknown || ended_) {
    return encoding_ == Encoding::image;
  }
  for (int byte = 0;
       (sniffed_.size() < 2 || may_begin_an_image(sniffed_) || may_begin_a_document(sniffed_)) &&
       (byte = input_->sbumpc()) != end_of_input;) {
    sniffed_.push_back(static_cast<char>(byte));
  }
  for (const Document& kind : documents) {
    if (sniffed_.starts_with(kind.signature)) {
      give_up_at(0, std::string(kind.refusal));
    }
  }
  const bool whole = sniffed_.size() >= 2;
  encoding_ = Encoding::bytes;
  if (begins_an_image(sniffed_)) {
    encoding_ = Encoding::image;
  } else if (sniffed_.starts_with("\xFF\xFE") || (whole && sniffed_[1] == 0)) {
    encoding_ = Encoding::utf16_little;
  } else if (sniffed_.starts_with("\xFE\xFF") || (whole && sniffed_[0] == 0)) {
    encoding_ = Encoding::utf16_big;
  }
  return encoding_ == Encoding::image;
}

int Decoder::next_byte() {
  if (sniffed_.empty()) {
    return input_->sbumpc();
  }
  const int byte = static_cast<unsigned char>(sniffed_.front());
  sniffed_.erase(0, 1);
  return byte;
}

int Decoder::next_unit() {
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

template <class Text>
Text Decoder::next_units() {
  Text text;
  while (!ended_) {
    const int next = sizeof(text[0]) == 1 && sniffed_.empty() ? input_->sbumpc() : next_unit();
    const bool ends_windows_line = std::exchange(after_return_, next == '\r') && next == '\n';
    // Old Windows programs end a file with Ctrl-Z.
    ended_ = next == end_of_input ||
             (next == 0x1A && sniffed_.empty() && input_->sgetc() == end_of_input);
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
    text.push_back(static_cast<typename Text::value_type>(next));
  }
  return text;
}

std::optional<std::string> Decoder::next_line() {
  if (is_image() && !ended_) {
    give_up("this is a picture, not a text file");
  }
  std::optional<std::string> line = encoding_ == Encoding::bytes
                                        ? to_utf8(next_units<std::string>())
                                        : to_utf8(next_units<std::u16string>());
  if (!line) {
    give_up("this is not a text file, or is UTF-16 with half a character");
  }
  if (ended_ && line->empty()) {
    return std::nullopt;
  }
  ++count_;
  constexpr std::string_view byte_order_mark = "\uFEFF";
  line->erase(0, line->starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
  return line;
}

void Decoder::give_up_at(std::size_t line, const std::string& cause) {
  ended_ = true;
  throw InputError(line, cause);
}

}  // namespace floodit::detail

namespace floodit {

struct LineReader::State : detail::Decoder {
  using Decoder::Decoder;
};

LineReader::LineReader(std::istream& input) : state_(std::make_unique<State>(input)) {}
LineReader::~LineReader() = default;

std::optional<std::string> LineReader::next() { return state_->next_line(); }

}  // namespace floodit
