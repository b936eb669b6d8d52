#include <new>

#include "commands/command_line.hpp"
#include "system/console.hpp"
#include "system/machine.hpp"
#include "system/signals.hpp"

namespace floodit::cli {
namespace {

Status run_guarded(int argc, char** argv) {
  try {
    return run_command_line(argc, argv);
  } catch (const Fatal& error) {
    complain(error.what());
    return error.status();
  } catch (const std::invalid_argument& error) {
    // The library has refused what the flags ask for.
    complain(with_flags(remark_of(error)));
    return Status::bad_input;
  } catch (const std::bad_alloc&) {
    complain("out of memory");
  } catch (const std::exception& error) {
    complain(std::string("internal failure: ") + error.what());
  }
  return Status::failure;
}

}  // namespace
}  // namespace floodit::cli

int main(int argc, char** argv) {
  floodit::cli::tune_allocator();
  floodit::cli::reserve_closed_outputs();
  floodit::cli::catch_signals();
  return static_cast<int>(floodit::cli::run_guarded(argc, argv));
}
