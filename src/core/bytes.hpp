#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace tumble {

/// Holds a file's contents and is cheap to copy. The bytes are either embedded in the program or
/// shared between the copies.
class Bytes {
 public:
  Bytes() = default;
  explicit Bytes(std::span<const unsigned char> embedded) : data_(embedded) {}
  explicit Bytes(std::string contents)
      : owner_(std::make_shared<const std::string>(std::move(contents))),
        data_(reinterpret_cast<const unsigned char*>(owner_->data()), owner_->size()) {}

  const unsigned char* data() const { return data_.data(); }
  std::size_t size() const { return data_.size(); }
  std::string_view view() const { return {reinterpret_cast<const char*>(data()), size()}; }

 private:
  std::shared_ptr<const std::string> owner_;
  std::span<const unsigned char> data_;
};

}  // namespace tumble
