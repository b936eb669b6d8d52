#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <streambuf>
#include <string>
#include <string_view>

namespace floodit::cli {

/// A file or standard input, read so that a signal can end a wait for more.
class InputFile final : public std::streambuf {
 public:
  /// `-` is standard input. Throws `Fatal` if the file cannot be opened, or later read.
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile() override;

  /// The name to use in messages.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::uint64_t bytes_used() const {
    return bytes_read_ - static_cast<std::uint64_t>(egptr() - gptr());
  }
  /// Makes a wait for more input end once `flag` is set.
  void give_up_on(const std::atomic<bool>& flag) { give_up_ = &flag; }

 protected:
  int_type underflow() override;

 private:
  std::string name_;
  int descriptor_;
  std::uint64_t bytes_read_ = 0;
  const std::atomic<bool>* give_up_ = nullptr;
  std::array<char, 1U << 16U> buffer_;
};

/// A file or standard output. Nothing is buffered, and every failure throws `Fatal`.
class OutputFile {
 public:
  enum class Existing { refuse, replace, append };

  /// Standard output.
  OutputFile() = default;
  OutputFile(const std::string& path, Existing existing);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  /// Waits until the bytes are stored, as some file systems report a full disk no sooner.
  void sync();
  [[nodiscard]] bool is_regular() const;
  [[nodiscard]] bool is_terminal() const;

 private:
  std::string name_ = "standard output";
  int descriptor_ = 1;
};

}  // namespace floodit::cli
