#pragma once

#include <functional>

#include "batch/input.hpp"
#include "batch/record.hpp"

namespace floodit::cli {

/// About the memory that it holds.
std::size_t bytes_of(const Item& item);

/// Makes a record of each board, several at once, and delivers them in input order.
/// After a signal, boards under way are delivered and no more are begun.
void answer_each(Input& input, const Options& options,
                 const std::function<Record(const Item&, const Options&)>& answer,
                 const std::function<void(const Record&)>& deliver);

/// `answer_each` to standard output and standard error. Returns the worst status.
Status print_each(Input& input, const Options& options,
                  const std::function<Record(const Item&, const Options&)>& answer);

}  // namespace floodit::cli
