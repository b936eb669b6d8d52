#include "system/console.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <mutex>

#include "system/handle.hpp"
#include "system/signals.hpp"

namespace floodit::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
  return value == nullptr ? "" : value;
}

/// The code point of a character that is not `printable`, or U+FFFD if it is not UTF-8. The control
/// characters are DEL, and some that begin with the bytes C2 and E2.
unsigned control_in(std::string_view character) {
  const auto bits = [&](std::size_t at) { return static_cast<unsigned char>(character[at]) % 64U; };
  if (character.size() == 2 && character[0] == '\xC2') {
    return 0x80 + bits(1);
  }
  if (character.size() == 3 && character[0] == '\xE2') {
    return 0x2000 + 64 * bits(1) + bits(2);
  }
  return character == "\x7F" ? 0x7F : 0xFFFD;
}

}  // namespace

std::string for_a_shell(const std::string& value) {
  if (value.find_first_of(" \t!\"#$&'()*;<>?[\\]^`{|}~") == std::string::npos) {
    return value;
  }
  std::string quoted = "'";
  for (const char c : value) {
    quoted += c == '\'' ? R"('\'')" : std::string(1, c);
  }
  return quoted + "'";
}

std::string with_flags(const Remark& remark) {
  return in_words(remark, [](const Phrase& phrase) -> std::string {
    const bool yes = phrase.value == "true";
    if (phrase.option == "match_case") {
      return yes ? "--case match" : "--case ignore";
    }
    if (phrase.option == "split_at_blank_rows") {
      return yes ? "--blank-rows split" : "--blank-rows ignore";
    }
    std::string flag = "--" + (phrase.option == "layout" ? "answers" : phrase.option);
    std::replace(flag.begin(), flag.end(), '_', '-');
    return phrase.value.empty() || yes ? flag : flag + " " + for_a_shell(phrase.value);
  });
}

void show_on_standard_error(std::string_view text) {
  static std::mutex whole_texts;
  static Handle error(Handle::Standard::error);
  const std::lock_guard lock(whole_texts);
  while (!text.empty()) {
    const std::int64_t count = error.write(text);
    if (count < 0 && (errno != EAGAIN || interrupted())) {
      return;
    }
    text.remove_prefix(count < 0 ? 0 : static_cast<std::size_t>(count));
  }
}

void complain(std::string_view message) {
  if (!message.empty()) {
    show_on_standard_error("floodit: " + printable(message) + "\n");
  }
}

std::string with_unicode_escapes(std::string_view text) {
  std::string escaped;
  const char* const last = text.data() + text.size();
  const char* copied = text.data();
  for (const char* next = copied; next != last;) {
    const char* const first = next++;
    const auto lead = static_cast<unsigned char>(*first);
    if (lead < 0x7F) {
      continue;
    }
    while (lead >= 0xC0 && next != last && (static_cast<unsigned char>(*next) & 0xC0U) == 0x80) {
      ++next;
    }
    const std::string_view character(first, static_cast<std::size_t>(next - first));
    if (printable(character) != character) {
      escaped.append(copied, first).append(fmt::format("\\u{:04x}", control_in(character)));
      copied = next;
    }
  }
  escaped.append(copied, last);
  return escaped;
}

bool color_allowed() { return environment("NO_COLOR").empty() && environment("TERM") != "dumb"; }

bool has_true_color() {
  return environment("COLORTERM") == "truecolor" || environment("COLORTERM") == "24bit";
}

}  // namespace floodit::cli
