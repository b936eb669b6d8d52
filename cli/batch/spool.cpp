#include "batch/spool.hpp"

#include "system/paths.hpp"

namespace floodit::cli {
namespace {

Handle open_nameless(const std::string& beside) {
  std::string name = beside + ".XXXXXX";
  std::optional<Handle> file =
      is_regular(status_at(beside)) ? Handle::temporary(name) : std::nullopt;
  std::error_code ignored;
  if (!file) {
    name = name_of(std::filesystem::temp_directory_path(ignored) / "floodit.XXXXXX");
    file = Handle::temporary(name);
  }
  if (!file) {
    fail_to("write", beside, Status::failure);
  }
  remove_file(name);
  return std::move(*file);
}

}  // namespace

void Spool::append(std::string_view text) {
  text_ += text;
  if (text_.size() < most_in_memory) {
    return;
  }
  if (!file_) {
    file_.emplace(path_, open_nameless(path_));
  }
  file_->write(text_);
  text_.clear();
}

void Spool::copy_to(OutputFile& output) {
  if (file_) {
    Handle& file = file_->handle();
    if (!file.rewind()) {
      fail_to("write", path_, Status::failure);
    }
    std::string chunk(most_in_memory, '\0');
    while (const std::int64_t count = file.read(chunk)) {
      if (count < 0) {
        fail_to("write", path_, Status::failure);
      }
      output.write({chunk.data(), static_cast<std::size_t>(count)});
    }
  }
  output.write(text_);
}

}  // namespace floodit::cli
