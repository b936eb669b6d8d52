#include "formats/detect/opening.hpp"

#include <algorithm>

#include "formats/kinds/link_text.hpp"

namespace floodit::detail {

std::string_view Opening::text(std::size_t index) {
  constexpr std::size_t most_comments = 1U << 16U;
  for (index += first_; found_.size() <= index && lines_.peek(looked_at_) != nullptr;
       ++looked_at_) {
    const Line& line = *lines_.peek(looked_at_);
    // A # among cells is a wall.
    const std::string_view whole = trim(line.text);
    const std::size_t mark = std::min(whole.size(), whole.find('#'));
    const std::string_view remark = whole.substr(mark);
    const bool is_comment = (remark.find('#', 1) == std::string_view::npos || find_link(remark)) &&
                            (has_letter(remark) || whole == "#");
    if (const std::string_view kept = is_comment ? whole.substr(0, mark) : whole;
        !line.blank() && !kept.empty()) {
      found_.push_back({kept, looked_at_});
    } else if (!line.blank() && ++comments_ > most_comments) {
      throw InputError(line.number,
                       "there are more than " + counted(most_comments, "line") + " of comments");
    }
  }
  return index < found_.size() ? found_[index].text : std::string_view();
}

std::vector<std::uint64_t> Opening::numbers(std::size_t index, std::size_t count) {
  const Tokens found = words(index);
  std::vector<std::uint64_t> values;
  if (found.size() == count && all_numbers(found)) {
    for (const std::string_view word : found) {
      values.push_back(std::min<std::uint64_t>(to_number(word).value_or(0), max_cells + 1));
    }
  }
  return values;
}

Block Opening::run_of_width(std::size_t width) {
  Block run;
  while (run.size() < max_cells / width && words(run.size()).size() == width) {
    run.push_back(lines_.peek(found_[first_ + run.size()].place));
  }
  return run;
}

}  // namespace floodit::detail
