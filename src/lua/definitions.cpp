#include "lua/definitions.hpp"

#include "core/names.hpp"
#include "lua/objects.hpp"

namespace tumble::lua {
namespace detail {

std::string name_of_type(int type, bool is_given) {
  if (type == id_of<Actor>()) return "Node";
  const BoundType* bound = engine_api().bound_type(type);
  if (!bound) throw Error("a binding uses a type that is not bound");
  const bool is_loose = is_given && (bound->is_positional || bound->shorthand);
  return is_loose ? bound->name + "Like" : bound->name;
}

}  // namespace detail

namespace {

using detail::BoundType;
using detail::Member;
using Kind = BoundType::Kind;

constexpr const char* preamble = R"(---@meta
-- Tumble's API, for editors. `tumble api` writes it.

---A point that the engine gave.
---@class Vec2
---@field x number
---@field y number
---@operator add(Point): Vec2
---@operator sub(Point): Vec2
---@operator mul(Point|number): Vec2
---@operator div(Point|number): Vec2
---@operator unm: Vec2

---@alias Point Vec2|number[]|{ x: number, y: number }
---@alias Color string|integer[]

---Puts off the rest of a callback. With no `seconds`, until the next tick.
---@param seconds? number
function wait(seconds) end

---Loads one of the project's modules, once.
---@param name string
---@return any
function require(name) end
)";

std::string type_of(const Member::Parameter& part, bool is_given) {
  return part.type.empty() && part.namer ? part.namer(is_given) : part.type;
}

std::string bare(std::string type) {
  if (type.ends_with('?') && !type.starts_with("fun(")) type.pop_back();
  return type;
}

std::string field_type(const Member& member) {
  const std::string read = type_of(member.result, !member.get);
  const std::string written = type_of(member.result, true);
  return member.get && member.set && written != read ? formatted("{}|{}", bare(read), bare(written))
                                                     : read;
}

std::string comment(const std::string& doc) { return doc.empty() ? "" : "---" + doc + "\n"; }

std::string parameter_list(const Member& member, bool marks_optional) {
  std::string list;
  for (const Member::Parameter& each : member.parameters) {
    const bool is_optional = each.is_optional || bare(type_of(each, true)) != type_of(each, true);
    list += (list.empty() ? "" : ", ") + each.name + (marks_optional && is_optional ? "?" : "");
  }
  return list;
}

std::string define_function(const Member& member, const std::string& name) {
  std::string text = "\n" + comment(member.doc);
  for (const Member::Parameter& each : member.parameters)
    text += formatted("---@param {}{} {}\n", each.name, each.is_optional ? "?" : "",
                      type_of(each, true));
  if (const std::string result = type_of(member.result, false); member.call && !result.empty())
    text += "---@return " + result + "\n";
  return text + formatted("function {}({}) end\n", name, parameter_list(member, false));
}

std::string define_choice(const BoundType& bound) {
  std::string text = formatted("\n{}---@alias {}\n", comment(bound.doc), bound.name);
  for (const std::string& choice : bound.choices) text += formatted("---| \"{}\"\n", choice);
  return text;
}

std::string define_class(const BoundType& bound) {
  const std::string base = bound.base < 0 ? "" : ": " + detail::name_of_type(bound.base, false);
  std::string text = formatted("\n{}---@class {}{}\n", comment(bound.doc), bound.name, base);
  for (const Member& member : bound.members) {
    if (member.call || member.is_inherited) continue;
    const bool may_be_absent =
        bound.kind == Kind::record && member.set && !(bound.is_positional && member.get);
    const std::string type = field_type(member);
    text += formatted("---@field {}{} {}{}\n", member.name, may_be_absent ? "?" : "",
                      type.starts_with("fun(") ? "(" + type + ")" : type,
                      member.doc.empty() ? "" : " # " + member.doc);
  }
  if (bound.is_positional || bound.shorthand) {
    text += formatted("\n---@alias {0}Like {0}{1}{2}\n", bound.name,
                      bound.is_positional ? "|any[]" : "",
                      bound.shorthand ? "|" + type_of(bound.shorthand->result, true) : "");
  }
  if (bound.kind == Kind::record) return text;
  text += formatted("local {} = {{}}\n", bound.name);
  for (const Member& member : bound.members) {
    if (member.call || member.set)
      text += define_function(
          member, formatted("{}:{}{}", bound.name, member.call ? "" : "set_", member.name));
  }
  return text;
}

std::string in_cell(std::string text) {
  for (std::size_t at = 0; (at = text.find('|', at)) != std::string::npos; at += 2)
    text.insert(at, "\\");
  return text;
}

std::string row_of(const Member& member, const BoundType& bound) {
  if (!member.call) {
    const char* mark = bound.kind == Kind::object && !member.set ? ", read-only" : "";
    return formatted("| `{}` | `{}`{} | {} |\n", member.name,
                     in_cell(type_of(member.result, !member.get)), mark, in_cell(member.doc));
  }
  std::string types;
  for (const Member::Parameter& each : member.parameters)
    types += (types.empty() ? "" : ", ") + bare(type_of(each, true));
  if (const std::string result = type_of(member.result, false); !result.empty())
    types += (types.empty() ? "→ " : " → ") + result;
  return formatted("| `{}{}({})` | {} | {} |\n", bound.kind == Kind::object ? ":" : "", member.name,
                   parameter_list(member, true), types.empty() ? "" : "`" + in_cell(types) + "`",
                   in_cell(member.doc));
}

std::string section_of(const BoundType& bound) {
  std::string text = formatted("\n### {}\n\n", bound.name);
  std::string about = bound.doc.empty() ? "" : bound.doc + ". ";
  if (bound.base >= 0)
    about += formatted("It is a [{}](#{}). ", detail::name_of_type(bound.base, false),
                       lowercase(detail::name_of_type(bound.base, false)));
  if (bound.is_positional) about += "The fields may also be given as a list, in this order. ";
  if (bound.shorthand)
    about += formatted("A `{}` may be given in place of the table. ",
                       type_of(bound.shorthand->result, true));
  std::string rows;
  std::string others;
  for (const Member& member : bound.members) {
    if (member.is_inherited) continue;
    if (bound.kind != Kind::record || !member.doc.empty() || bound.is_positional) {
      rows += row_of(member, bound);
    } else {
      others += formatted("{}`{}: {}`", others.empty() ? "" : ", ", member.name,
                          bare(type_of(member.result, !member.get)));
    }
  }
  for (const std::string& choice : bound.choices)
    others += formatted("{}`\"{}\"`", others.empty() ? "" : ", ", choice);
  if (!about.empty()) text.append(trimmed(about)) += "\n\n";
  if (!rows.empty()) text += "| Name | Type | Notes |\n|---|---|---|\n" + rows + "\n";
  if (!others.empty()) text += (rows.empty() ? "" : "Also ") + others + "\n\n";
  text.pop_back();
  return text;
}

}  // namespace

std::string definitions() {
  std::string text = preamble;
  for (const BoundType& bound : detail::engine_api().bound_types()) {
    if (bound.kind != Kind::table) continue;
    text += formatted("\n{} = {{}}\n", bound.name);
    for (const Member& member : bound.members)
      text += define_function(member, bound.name + "." + member.name);
  }
  for (const BoundType& bound : detail::engine_api().bound_types()) {
    if (bound.kind != Kind::table)
      text += bound.kind == Kind::choice ? define_choice(bound) : define_class(bound);
  }
  return text;
}

std::string reference() {
  std::string text = R"(# Lua reference

`tumble api --markdown` writes this page from the bindings; [Lua](lua.md) says how the parts fit. A `Point` is
`{ 10, 20 }` or a table with `.x` and `.y`, as each `Vec2` does. A `Color` is `"#e4572e"` or `{ 228, 87, 46 }`, with or without
alpha. A `…Like` is that type or its short form. Each field that can be set also has a method `set_<name>`.
)";
  for (const auto& [kind, heading] : {std::pair{Kind::table, "Functions"},
                                      {Kind::object, "Objects"},
                                      {Kind::record, "Tables"},
                                      {Kind::choice, "Strings"}}) {
    text += formatted("\n## {}\n", heading);
    for (const BoundType& bound : detail::engine_api().bound_types()) {
      if (bound.kind == kind) text += section_of(bound);
    }
  }
  return text;
}

}  // namespace tumble::lua
