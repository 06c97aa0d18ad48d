#include "data/document.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

#include <tumble/core/error.hpp>
#include <tumble/data/json.hpp>

#include "core/folding.hpp"
#include "core/names.hpp"
#include "core/spelling.hpp"
#include "data/foreign_json.hpp"

namespace tumble {
namespace {

/// Finds a member whatever the letter case of its name. `key` must be in lower case.
const Value& member_in_any_case(const Value& object, std::string_view key) {
  if (!object[key].is_null()) return object[key];
  for (const auto& [name, value] : object.object()) {
    if (lowercase(name) == key) return value;
  }
  return object[key];
}

}  // namespace

Document::Document(std::string_view bytes, std::string file, std::string_view kind, int newest)
    : file_(std::move(file)), root_(parse_json(bytes, file_)) {
  const Value& format = member_in_any_case(root_, "format");
  if (format.is_null()) fail(root_, formatted("this is not {}: it has no \"format\"", kind));
  if (integer(format, "format", 1, std::numeric_limits<int>::max()) > newest) {
    fail(format, formatted("format {} is newer than this program, which reads up to {}; update it",
                           format.number(), newest));
  }
}

void Document::fail(const Value& where, std::string_view cause) const {
  throw InputError("{}:{}: {}", file_, where.line(), cause);
}

void Document::expect(bool holds, const Value& value, std::string_view field,
                      std::string_view what) const {
  if (!holds) fail(value, formatted("\"{}\" must be {}, not {:.60}", field, what, to_json(value)));
}

const Value& Document::required(const Value& object, std::string_view key) const {
  const Value& member = member_in_any_case(object, key);
  if (member.is_null()) fail(object, formatted("\"{}\" is missing", key));
  return member;
}

Value Document::with_known_keys(const Value& object, const std::vector<std::string>& known) const {
  Value::Object members = object.object();
  std::set<std::string_view> taken;
  for (const auto& member : object.object()) taken.insert(member.first);
  for (auto& member : members) {
    const std::string* name = find_matching(member.first, known);
    if (name && taken.insert(*name).second) member.first = *name;
  }
  Value copy = at_line(std::move(members), object.line());
  warn_of_unknown(copy, known);
  return copy;
}

void Document::warn_of_unknown(const Value& object, const std::vector<std::string>& known) const {
  for (const auto& [key, value] : object.object()) {
    if (std::find(known.begin(), known.end(), key) != known.end()) continue;
    warn(formatted("{}:{}: unknown field \"{:.60}\" is ignored{}", file_, value.line(), key,
                   suggestion(key, known)));
  }
}

double Document::number(const Value& value, std::string_view field, double low, double high) const {
  expect(value.is_number(), value, field, "a number");
  if (value.number() < low || value.number() > high) {
    expect(false, value, field, formatted("from {} to {}", low, high));
  }
  return value.number();
}

int Document::integer(const Value& value, std::string_view field, int low, int high) const {
  const double result = number(value, field, low, high);
  expect(result == std::floor(result), value, field, "a whole number");
  return static_cast<int>(result);
}

bool Document::boolean(const Value& value, std::string_view field) const {
  expect(value.is_boolean(), value, field, "true or false");
  return value.boolean();
}

const std::string& Document::text(const Value& value, std::string_view field) const {
  expect(value.is_text(), value, field, "text in quotes");
  return value.text();
}

const Value::List& Document::list(const Value& value, std::string_view field) const {
  expect(value.is_list(), value, field, "a list in [ ]");
  return value.list();
}

const Value& Document::object(const Value& value, std::string_view field) const {
  expect(value.is_object(), value, field, "an object in { }");
  return value;  // NOLINT(bugprone-return-const-ref-from-parameter): it is part of the document
}

}  // namespace tumble
