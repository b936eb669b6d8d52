#include "batch/spool.hpp"

#include <unistd.h>

#include <filesystem>

namespace floodit::cli {
namespace {

std::FILE* open_nameless(const std::string& beside) {
  std::error_code ignored;
  std::string name = beside + ".XXXXXX";
  const int descriptor =
      std::filesystem::is_regular_file(beside, ignored) ? mkstemp(name.data()) : -1;
  if (descriptor < 0) {
    return std::tmpfile();
  }
  unlink(name.c_str());
  return fdopen(descriptor, "w+");
}

}  // namespace

void Spool::append(std::string_view text) {
  text_ += text;
  if (text_.size() < most_in_memory) {
    return;
  }
  if (!file_) {
    file_.reset(open_nameless(path_));
  }
  if (!file_ || std::fwrite(text_.data(), 1, text_.size(), file_.get()) != text_.size() ||
      std::fflush(file_.get()) != 0) {
    fail_to("write", path_, Status::failure);
  }
  text_.clear();
}

void Spool::copy_to(OutputFile& output) {
  if (file_) {
    if (std::fseek(file_.get(), 0, SEEK_SET) != 0) {
      fail_to("write", path_, Status::failure);
    }
    std::string chunk(most_in_memory, '\0');
    while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file_.get())) {
      output.write({chunk.data(), count});
    }
    if (std::ferror(file_.get()) != 0) {
      fail_to("write", path_, Status::failure);
    }
  }
  output.write(text_);
}

}  // namespace floodit::cli
