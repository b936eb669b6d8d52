#pragma once

#include <cstddef>

namespace floodit::cli {

/// The processors that this process may use, by its affinity and any cgroup's quota.
int usable_processors();

/// Half of the machine's memory, or of its cgroup's limit if that is less.
std::size_t default_memory_limit();

std::size_t resident_bytes();

}  // namespace floodit::cli
