#pragma once

#include <functional>

#include "batch/input.hpp"
#include "batch/limits.hpp"
#include "output/records.hpp"

namespace floodit::cli {

/// Makes the record of a board, within its share of the limits.
using Answer = std::function<Record(const Item&, const Options&)>;

/// What will make a board's record, and the memory that it holds until then.
struct Plan {
  Answer answer;
  std::size_t bytes = 0;
};

/// About the memory that it holds.
std::size_t bytes_of(const Item& item);
std::size_t bytes_of(const Record& record);

/// Plans each board and delivers its record in input order, but makes several at once.
/// After a signal, boards under way are delivered and no more are begun.
void answer_each(Input& input, const Options& options, const std::function<Plan(const Item&)>& plan,
                 const std::function<void(const Record&)>& deliver);

/// `answer_each` to standard output and standard error. `answer` gets only good boards, and the
/// others get an error in that `format`. Returns the worst status.
Status print_each(const InputOptions& boards, const Limits& limits, const std::string& format,
                  const Answer& answer);

}  // namespace floodit::cli
