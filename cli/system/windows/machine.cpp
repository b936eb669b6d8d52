#include "system/machine.hpp"

#include <algorithm>
#include <bit>
#include <thread>

#include "system/windows/api.hpp"
// It needs the header above.
#include <psapi.h>

namespace floodit::cli {

int usable_processors() {
  DWORD_PTR allowed = 0;
  DWORD_PTR all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
  return std::max(1, allowed != 0 ? std::popcount(allowed)
                                  : static_cast<int>(std::thread::hardware_concurrency()));
}

std::size_t default_memory_limit() {
  MEMORYSTATUSEX memory{};
  memory.dwLength = sizeof memory;
  GlobalMemoryStatusEx(&memory);
  return memory.ullTotalPhys / 2;
}

std::size_t resident_bytes() {
  PROCESS_MEMORY_COUNTERS counters{};
  GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
  return counters.WorkingSetSize;
}

}  // namespace floodit::cli
