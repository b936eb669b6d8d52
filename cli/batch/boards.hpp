#pragma once

#include <functional>

#include "batch/input.hpp"
#include "batch/limits.hpp"
#include "output/records.hpp"

namespace floodit::cli {

/// Makes the record of a board, within its share of the limits.
using Answer = std::function<Record(const Item&, const Options&)>;

/// About the memory that it holds.
std::size_t bytes_of(const Item& item);

/// Makes a record of each board, several at once, and delivers them in input order.
/// After a signal, boards under way are delivered and no more are begun.
void answer_each(Input& input, const Options& options, const Answer& answer,
                 const std::function<void(const Record&)>& deliver);

/// `answer_each` to standard output and standard error. `answer` gets only good boards, and the
/// others get an error in that `format`. Returns the worst status.
Status print_each(const InputOptions& boards, const Limits& limits, const std::string& format,
                  const Answer& answer);

}  // namespace floodit::cli
