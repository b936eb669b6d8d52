#pragma once

#include <functional>

#include "input.hpp"
#include "record.hpp"

namespace floodit::cli {

struct Resources {
  int threads = 1;
  std::size_t memory = 0;
};

/// What a process with these limits has for searching. Throws `Fatal` if that is nothing.
Resources for_searching(Resources process);

struct BatchJob {
  /// Called on several threads at once, each with its share of the resources. It should end soon
  /// after the last argument returns true.
  std::function<Record(const Item&, Resources, const std::function<bool()>&)> work;
  /// Called for one record at a time, in input order. Returns whether more are wanted.
  std::function<bool(const Record&)> deliver;
};

/// Works through the input. While there are more boards than threads each board gets one; a
/// board with none waiting behind it gets all that are free. Memory does not grow with the input.
/// After a signal, boards under way are delivered and no more are begun.
void run_batch(ItemSource& input, Resources resources, const BatchJob& job);

}  // namespace floodit::cli
