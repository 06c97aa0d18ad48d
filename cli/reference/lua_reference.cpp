#include <tumble/core/format.hpp>

#include "cli/reference/reference.hpp"
#include "core/names.hpp"

namespace tumble::cli {
namespace {

std::string in_code(const std::string& text) {
  return text.empty() ? "" : "`" + in_cell(text) + "`";
}

std::string function_row(const Value& function, bool is_method) {
  std::string names;
  std::string types;
  for (const Value& each : function["parameters"].list()) {
    const std::string type = without_nil(each["type"].text());
    const bool is_optional = each["is_optional"].boolean() || type != each["type"].text();
    names += (names.empty() ? "" : ", ") + each["name"].text() + (is_optional ? "?" : "");
    types += (types.empty() ? "" : ", ") + type;
  }
  if (const std::string& result = function["type"].text(); !result.empty())
    types += (types.empty() ? "→ " : " → ") + result;
  return formatted("| `{}{}({})` | {} | {} |\n", is_method ? ":" : "", function["name"].text(),
                   names, in_code(types), in_cell(function["doc"].text()));
}

std::string field_row(const Value& field, bool is_of_object) {
  const std::string& usual = field["default"].text();
  const std::string mark = is_of_object && !field["is_settable"].boolean() ? ", read-only"
                           : usual.empty()                                 ? ""
                                                                           : " = " + in_code(usual);
  return formatted("| `{}` | {}{} | {} |\n", field["name"].text(), in_code(field["type"].text()),
                   mark, in_cell(field["doc"].text()));
}

std::string lua_section(const Value& type) {
  const bool is_object = type["kind"].text() == "object";
  std::string about = type["doc"].text();
  if (const std::string& base = type["base"].text(); !base.empty())
    about += formatted(" It also has all that a [{}](#{}) has.", base, lowercase(base));
  if (type["is_positional"].boolean())
    about += " The fields may also be given as a list, in this order.";
  if (const std::string& shorthand = type["shorthand"].text(); !shorthand.empty())
    about += formatted(" A `{}` may be given in place of the table.", shorthand);
  std::string rows;
  for (const Value& member : type["members"].list()) {
    if (member["is_of_body"].boolean()) continue;
    rows += member["parameters"].is_list() ? function_row(member, is_object)
                                           : field_row(member, is_object);
  }
  std::string plain;
  for (const Value& choice : type["choices"].list()) {
    const std::string name = formatted("`\"{}\"`", choice["name"].text());
    if (choice["doc"].text().empty()) {
      plain += (plain.empty() ? "" : ", ") + name;
    } else {
      rows += formatted("| {} | `string` | {} |\n", name, in_cell(choice["doc"].text()));
    }
  }
  std::string text = formatted("\n### {}\n", type["name"].text());
  if (!about.empty()) text += formatted("\n{}\n", trimmed(about));
  if (!rows.empty()) text += "\n| Name | Type | Meaning |\n|---|---|---|\n" + rows;
  if (!plain.empty())
    text += formatted("\nIts {}values are {}.\n", rows.empty() ? "" : "other ", plain);
  return text;
}

}  // namespace

std::string without_nil(std::string type) {
  if (type.ends_with('?') && !type.starts_with("fun(")) type.pop_back();
  return type;
}

std::string lua_reference() {
  std::string text = R"(# Lua reference

This page lists every function, object and table; [the manual](README.md) says how they fit. `tumble api --markdown` writes it.

- Lengths are in design pixels with y up, times are in seconds, and angles are in degrees counter-clockwise.
- A `Point` is `{ 10, 20 }` or a table with `.x` and `.y`, as each `Vec2` is. A `Color` is `"#e4572e"` or `{ 228, 87, 46 }`, with or
  without alpha. A `…Like` is that type or its short form.
- `Points` are a list of points, or a `PointList`.
- A `Varied` such as `{ 90, 30 }` is 90, plus or minus up to 30.
- `on_touch`, `on_separate` and `on_impact` take a tag and a function, or just the function.
- The value after `=` is a field's default. A field that shows none is unset or empty unless its meaning says otherwise.
- Each field of an object that can be set also has a method `set_<name>`.
)";
  const Value api = lua_api();
  for (const auto& [kind, heading] : {std::pair{"table", "Functions"},
                                      {"object", "Objects"},
                                      {"record", "Tables"},
                                      {"choice", "Strings"}}) {
    text += formatted("\n## {}\n", heading);
    for (const Value& type : api.list()) {
      if (type["kind"].text() == kind) text += lua_section(type);
    }
  }
  return text;
}

}  // namespace tumble::cli
