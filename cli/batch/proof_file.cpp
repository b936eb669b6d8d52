#include "batch/proof_file.hpp"

#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <fstream>

namespace floodit::cli {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const std::string& path) {
  throw Fatal(Status::failure, path + ": cannot write: " + std::generic_category().message(errno));
}

std::FILE* open_nameless(const std::string& beside) {
  std::error_code ignored;
  std::string name = beside + ".XXXXXX";
  const int descriptor = fs::is_regular_file(beside, ignored) ? mkstemp(name.data()) : -1;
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
    fail(path_);
  }
  text_.clear();
}

void Spool::copy_to(OutputFile& output) {
  if (file_) {
    if (std::fseek(file_.get(), 0, SEEK_SET) != 0) {
      fail(path_);
    }
    std::string chunk(most_in_memory, '\0');
    while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file_.get())) {
      output.write({chunk.data(), count});
    }
    if (std::ferror(file_.get()) != 0) {
      fail(path_);
    }
  }
  output.write(text_);
}

void check_proof_path(const std::string& path, const OutOptions& out, const InputOptions& input) {
  require_not_an_input(path, input);
  std::error_code ignored;
  if (!out.path.empty() && fs::weakly_canonical(fs::absolute(path), ignored) ==
                               fs::weakly_canonical(fs::absolute(out.path), ignored)) {
    throw Fatal(Status::bad_input, path + ": the results and the proofs need a file each");
  }
  const bool resumable = out.resume && fs::exists(out.path, ignored);
  if (fs::is_regular_file(path, ignored) && !out.overwrite && !resumable) {
    throw Fatal(Status::bad_input, path + ": already exists; add --overwrite to replace it");
  }
}

std::unique_ptr<OutputFile> open_proof_file(const std::string& path, std::size_t resumed) {
  if (resumed == 0) {
    return std::make_unique<OutputFile>(path, OutputFile::Existing::replace);
  }
  // A board's certificate is written before its result, so none that is needed can be missing.
  std::ifstream file(path, std::ios::binary);
  std::uint64_t size = 0;
  for (std::string line; resumed > 0; resumed -= line == "end" ? 1U : 0U) {
    if (!std::getline(file, line) || file.eof()) {
      throw Fatal(Status::bad_input,
                  path + ": cannot resume: it lacks the proofs of boards that are done");
    }
    size += line.size() + 1;
  }
  fs::resize_file(path, size);
  return std::make_unique<OutputFile>(path, OutputFile::Existing::append);
}

}  // namespace floodit::cli
