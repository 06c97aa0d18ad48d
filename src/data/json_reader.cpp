#include <algorithm>
#include <iterator>
#include <set>

#define JSON_NO_IO
#include <nlohmann/json.hpp>

#include <tumble/core/error.hpp>
#include <tumble/core/text.hpp>
#include <tumble/data/json.hpp>

namespace tumble {
namespace {

constexpr std::size_t deepest_nesting = 64;

/// Lets the reader see how far the parser has got, which the library reports only for errors.
struct Cursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  const char** last_read;

  reference operator*() const { return *(*last_read = at); }
  Cursor& operator++() {
    ++at;
    return *this;
  }
  bool operator==(const Cursor& other) const { return at == other.at; }
};

/// The index of the last character of the string or comment that starts at `at`, or else `at`.
std::size_t skip_quoted(const std::string& text, std::size_t at) {
  const std::string_view rest = std::string_view{text}.substr(at);
  if (rest.starts_with("//")) return std::min(text.find('\n', at), text.size());
  if (rest.starts_with("/*")) return std::min(text.find("*/", at + 2), text.size()) + 1;
  if (rest.starts_with('"')) {
    for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1 : 0;
  }
  return at;
}

void blank_trailing_commas(std::string& text) {
  char* comma = nullptr;
  char previous = '[';
  for (std::size_t i = 0; i < text.size(); i = skip_quoted(text, i) + 1) {
    const char c = text[i];
    if (c == ' ' || c == '\n' || c == '\t' || c == '/') continue;
    if (comma && (c == ']' || c == '}')) *comma = ' ';
    comma = c == ',' && previous != '[' && previous != '{' ? &text[i] : nullptr;
    previous = c;
  }
}

}  // namespace

/// Builds a `Value` from the library's SAX events.
class JsonReader {
 public:
  JsonReader(std::string_view bytes, std::string_view file)
      : text_(decode_text(bytes)), file_(file), last_read_(text_.data()), counted_(last_read_) {}

  Value read() {
    if (text_.find_first_not_of(" \t\n") == std::string::npos) fail("the file is empty");
    if (const auto zero = text_.find('\0'); zero != std::string::npos) {
      last_read_ = &text_[zero];
      fail("this is not text: it has a zero byte");
    }
    blank_trailing_commas(text_);
    nlohmann::json::sax_parse(Cursor{text_.data(), &last_read_},
                              Cursor{text_.data() + text_.size(), &last_read_}, this,
                              nlohmann::json::input_format_t::json, true, true);
    return std::move(root_);
  }

  bool null() { return add({}); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(std::int64_t value) { return add(value); }
  bool number_unsigned(std::uint64_t value) { return add(value); }
  bool number_float(double value, const std::string& /*spelling*/) { return add(value); }
  bool string(std::string& value) { return add(std::move(value)); }
  static bool binary(nlohmann::json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Value::Object{}); }
  bool start_array(std::size_t /*size*/) { return open(Value::List{}); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& name) {
    if (!open_.back().keys.insert(name).second) fail(formatted("\"{:.60}\" is given twice", name));
    std::get<Value::Object>(open_.back().value.data_).emplace_back(std::move(name), Value{});
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const std::exception& error) {
    // The library's message has its own number and position in front of the cause.
    std::string_view cause = error.what();
    const auto dash = cause.find(" - ");
    cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find(' ') + 1);
    fail(formatted("not valid JSON: {:.160}", cause));
  }

 private:
  struct Container {
    Value value;
    std::set<std::string> keys;
  };

  int line() {
    line_ += static_cast<int>(std::count(counted_, last_read_, '\n'));
    counted_ = last_read_;
    return line_;
  }

  [[noreturn]] void fail(std::string_view cause) {
    throw InputError("{}:{}: {}", file_, line(), cause);
  }

  bool add(Value value) {
    if (value.line_ == 0) value.line_ = line();
    if (open_.empty()) {
      root_ = std::move(value);
    } else if (auto* members = std::get_if<Value::Object>(&open_.back().value.data_)) {
      members->back().second = std::move(value);
    } else {
      open_.back().value.push(std::move(value));
    }
    return true;
  }

  bool open(Value container) {
    if (open_.size() == deepest_nesting) {
      fail(formatted("nested more than {} deep", deepest_nesting));
    }
    container.line_ = line();
    open_.push_back({std::move(container), {}});
    return true;
  }

  bool close() {
    Value finished = std::move(open_.back().value);
    open_.pop_back();
    return add(std::move(finished));
  }

  std::string text_;
  std::string_view file_;
  const char* last_read_;
  const char* counted_;
  int line_ = 1;
  std::vector<Container> open_;
  Value root_;
};

Value parse_json(std::string_view bytes, std::string_view file) {
  return JsonReader{bytes, file}.read();
}

}  // namespace tumble
