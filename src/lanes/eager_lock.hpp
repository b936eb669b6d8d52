#pragma once

#include <mutex>

namespace floodit::detail {

/// Locks a mutex that is only ever held for a moment. Waiting awake costs far less than the sleep
/// and the waking that a plain lock would go through.
inline std::unique_lock<std::mutex> lock_eagerly(std::mutex& mutex) {
  constexpr int tries_before_sleep = 2000;
  for (int tries = 0; tries < tries_before_sleep; ++tries) {
    if (mutex.try_lock()) {
      return {mutex, std::adopt_lock};
    }
  }
  return std::unique_lock(mutex);
}

}  // namespace floodit::detail
