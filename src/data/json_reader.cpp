#include <algorithm>
#include <iterator>
#include <map>
#include <optional>

#define JSON_NO_IO
#include <nlohmann/json.hpp>

#include <tumble/core/error.hpp>
#include <tumble/core/text.hpp>
#include <tumble/data/json.hpp>

#include "data/foreign_json.hpp"
#include "data/typed_number.hpp"

namespace tumble {
namespace {

constexpr std::size_t deepest_nesting = 64;

/// An iterator that records how far the parser has read, which the library reports only for errors.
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

/// Returns the index of the last character of the string or comment that starts at `at`, or `at` if
/// none starts there.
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
  /// With a `packed_key`, the reader follows the rules of `parse_foreign_json`.
  JsonReader(std::string_view bytes, std::string_view file,
             std::optional<std::string_view> packed_key = {})
      : text_(decode_text(bytes, file)),
        file_(file),
        packed_key_(packed_key),
        last_read_(text_.data()),
        counted_(last_read_) {}

  Value read() {
    if (text_.find_first_not_of(" \t\n") == std::string::npos) fail("the file is empty");
    blank_trailing_commas(text_);
    nlohmann::json::sax_parse(Cursor{text_.data(), &last_read_},
                              Cursor{text_.data() + text_.size(), &last_read_}, this,
                              nlohmann::json::input_format_t::json, true, true);
    return std::move(root_);
  }

  bool null() { return add({}); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(std::int64_t value) { return add(TypedNumber::integer(value)); }
  bool number_unsigned(std::uint64_t value) {
    if (open_.empty() || !open_.back().packs || !open_.back().value.list().empty())
      return value > INT64_MAX ? add(value) : number_integer(static_cast<std::int64_t>(value));
    open_.back().packed.append(std::to_string(value)) += ',';
    return true;
  }
  bool number_float(double value, const std::string& /*spelling*/) {
    // Other programs write 3.0 and 3 interchangeably, so their files' floats keep no type.
    return add(packed_key_ ? Value{value} : TypedNumber::real(value));
  }
  bool string(std::string& value) { return add(std::move(value)); }
  static bool binary(nlohmann::json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Value::Object{}); }
  bool start_array(std::size_t /*size*/) { return open(Value::List{}); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& name) {
    Container& object = open_.back();
    const auto [found, is_new] = object.keys.try_emplace(name, object.keys.size());
    if (!is_new && !packed_key_) fail(formatted("\"{:.60}\" is given twice", name));
    object.member = found->second;
    if (is_new) std::get<Value::Object>(object.value.data_).emplace_back(std::move(name), Value{});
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
    /// Each key's index among the members, and the index of the latest key read.
    std::map<std::string, std::size_t> keys{};
    std::size_t member = 0;
    bool packs = false;
    std::string packed{};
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
    if (packed_key_ && ++values_ > most_foreign_values) {
      fail(formatted("has more than {} values", most_foreign_values));
    }
    if (value.line_ == 0) value.line_ = line();
    if (open_.empty()) {
      root_ = std::move(value);
    } else if (auto* members = std::get_if<Value::Object>(&open_.back().value.data_)) {
      (*members)[open_.back().member].second = std::move(value);
    } else {
      Container& list = open_.back();
      if (list.packed.empty())
        list.value.push(std::move(value));
      else
        list.packed.append(to_json(value)) += ',';
    }
    return true;
  }

  bool open(Value container) {
    if (open_.size() == deepest_nesting) {
      fail(formatted("nested more than {} deep", deepest_nesting));
    }
    container.line_ = line();
    const bool packs = container.is_list() && !open_.empty() && open_.back().value.is_object() &&
                       open_.back().value.object()[open_.back().member].first == packed_key_;
    open_.push_back({.value = std::move(container), .packs = packs});
    return true;
  }

  bool close() {
    Value finished = std::move(open_.back().value);
    if (!open_.back().packed.empty()) finished.data_ = std::move(open_.back().packed);
    open_.pop_back();
    return add(std::move(finished));
  }

  std::string text_;
  std::string_view file_;
  std::optional<std::string_view> packed_key_;
  std::size_t values_ = 0;
  const char* last_read_;
  const char* counted_;
  int line_ = 1;
  std::vector<Container> open_;
  Value root_;
};

Value parse_json(std::string_view bytes, std::string_view file) {
  return JsonReader{bytes, file}.read();
}

Value parse_foreign_json(std::string_view bytes, std::string_view file,
                         std::string_view packed_key) {
  return JsonReader{bytes, file, packed_key}.read();
}

Value at_line(Value value, int line) {
  value.line_ = line;
  return value;
}

}  // namespace tumble
