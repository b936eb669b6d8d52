#include "system/console.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace floodit::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
  return value == nullptr ? "" : value;
}

}  // namespace

std::string with_flags(const Remark& remark) {
  return in_words(remark, [](const Phrase& phrase) -> std::string {
    const bool yes = phrase.value == "true";
    if (phrase.option == "match_case") {
      return yes ? "--case match" : "--case ignore";
    }
    if (phrase.option == "split_at_blank_rows") {
      return yes ? "--blank-rows split" : "--blank-rows ignore";
    }
    std::string flag = "--" + phrase.option;
    std::replace(flag.begin(), flag.end(), '_', '-');
    return phrase.value.empty() ? flag : flag + " " + phrase.value;
  });
}

void complain(std::string_view message) {
  if (message.empty()) {
    return;
  }
  static_cast<void>(std::fputs(("floodit: " + printable(message) + "\n").c_str(), stderr));
}

bool color_allowed() { return environment("NO_COLOR").empty() && environment("TERM") != "dumb"; }

bool has_true_color() {
  return environment("COLORTERM") == "truecolor" || environment("COLORTERM") == "24bit";
}

}  // namespace floodit::cli
