#include "system/machine.hpp"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

namespace floodit::cli {
namespace {

/// The folders of this process's cgroup and those above it, for one controller, in both versions.
std::vector<std::string> cgroup_folders(const std::string& controller) {
  std::vector<std::string> folders;
  std::ifstream membership("/proc/self/cgroup");
  for (std::string line; std::getline(membership, line);) {
    const std::size_t first = line.find(':');
    const std::size_t second = line.find(':', first + 1);
    const std::string controllers = line.substr(first + 1, second - first - 1);
    if (second == std::string::npos ||
        (!controllers.empty() &&
         ("," + controllers + ",").find("," + controller + ",") == std::string::npos)) {
      continue;
    }
    const std::string root =
        controllers.empty() ? "/sys/fs/cgroup" : "/sys/fs/cgroup/" + controller;
    for (std::string path = line.substr(second + 1); path.size() > 1 && path[0] == '/';
         path.resize(path.rfind('/'))) {
      folders.push_back(root + path);
    }
    folders.push_back(root);
  }
  return folders;
}

/// The positive numbers that a file begins with; "max" and -1 mean no limit, and give none.
std::vector<double> numbers_in(const std::string& path) {
  std::vector<double> numbers;
  std::ifstream file(path);
  for (double number = 0; file >> number && number > 0;) {
    numbers.push_back(number);
  }
  return numbers;
}

std::size_t page_size() { return static_cast<std::size_t>(sysconf(_SC_PAGESIZE)); }

}  // namespace

int usable_processors() {
  double processors = std::thread::hardware_concurrency();
#ifdef __linux__
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    processors = CPU_COUNT(&allowed);
  }
#endif
  for (const std::string& folder : cgroup_folders("cpu")) {
    std::vector<double> quota;
    for (const char* file : {"/cpu.max", "/cpu.cfs_quota_us", "/cpu.cfs_period_us"}) {
      const std::vector<double> numbers = numbers_in(folder + file);
      quota.insert(quota.end(), numbers.begin(), numbers.end());
    }
    if (quota.size() == 2) {
      processors = std::min(processors, std::ceil(quota[0] / quota[1]));
    }
  }
  return std::max(1, static_cast<int>(processors));
}

std::size_t default_memory_limit() {
  double bytes = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(page_size());
  for (const std::string& folder : cgroup_folders("memory")) {
    for (const char* file : {"/memory.max", "/memory.limit_in_bytes"}) {
      for (const double limit : numbers_in(folder + file)) {
        bytes = std::min(bytes, limit);
      }
    }
  }
  return static_cast<std::size_t>(bytes / 2);
}

std::size_t resident_bytes() {
  const std::vector<double> pages = numbers_in("/proc/self/statm");
  return pages.size() < 2 ? 0 : static_cast<std::size_t>(pages[1]) * page_size();
}

}  // namespace floodit::cli
