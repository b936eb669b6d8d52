// Windows's own header, without the macros that take everyday names, and an owner for its handles.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define NOGDI
#define NOUSER
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <memory>

namespace floodit::cli {

struct Closer {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Owned = std::unique_ptr<void, Closer>;

}  // namespace floodit::cli
