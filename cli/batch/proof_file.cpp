#include "batch/proof_file.hpp"

#include <unistd.h>

#include <filesystem>

#include "batch/stored_lines.hpp"

namespace floodit::cli {
namespace {

namespace fs = std::filesystem;

/// A board's certificate is written before its result, so none that is needed can be missing.
std::uint64_t size_of_proofs(const ClaimedFile& claimed, std::size_t count) {
  if (!claimed.is_stream()) {
    StoredLines lines(claimed.path());
    for (std::string line; lines.next(line);) {
      if (line == "end" && --count == 0) {
        return lines.bytes_used();
      }
    }
  }
  throw Fatal(Status::bad_input,
              claimed.path() + ": cannot resume: it lacks the proofs of boards that are done");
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

ProofFile::ProofFile(const std::string& path, const OutOptions& out, const Input& input,
                     const ResultFile& results, std::size_t resumed) {
  input.require_readable();
  input.require_not_read(path);
  if (results.writes_to(path)) {
    throw Fatal(Status::bad_input, path + ": the results and the proofs need a file each");
  }
  file_.emplace(path, out.overwrite || (out.resume && results.existed()));
  if (!out.overwrite && !file_->begins_like("floodit-proof")) {
    throw Fatal(Status::bad_input, path + ": cannot resume: it is not a file of proofs");
  }
  if (resumed > 0) {
    kept_size_ = size_of_proofs(*file_, resumed);
  }
}

}  // namespace floodit::cli
