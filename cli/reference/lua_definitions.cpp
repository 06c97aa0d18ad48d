#include <tumble/core/format.hpp>

#include "cli/reference/reference.hpp"

namespace tumble::cli {
namespace {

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
---@alias Points Point[]|PointList
---@alias Color string|integer[]

---Puts off the rest of a callback. With no `seconds`, until the next tick.
---@param seconds? number
function wait(seconds) end

---Loads one of the project's modules, once.
---@param name string
---@return any
function require(name) end
)";

std::string field_type(const Value& field) {
  const std::string& read = field["type"].text();
  const std::string& written = field["given"].text();
  const bool has_two = field["is_settable"].boolean() && written != read;
  const std::string type =
      has_two ? formatted("{}|{}", without_nil(read), without_nil(written)) : read;
  return type.starts_with("fun(") ? "(" + type + ")" : type;
}

std::string lua_comment(const Value& doc) {
  return doc.text().empty() ? "" : "---" + doc.text() + "\n";
}

std::string define_function(const std::string& name, const Value& doc,
                            const Value::List& parameters, const std::string& result) {
  std::string text = "\n" + lua_comment(doc);
  std::string names;
  for (const Value& each : parameters) {
    text += formatted("---@param {}{} {}\n", each["name"].text(),
                      each["is_optional"].boolean() ? "?" : "", each["type"].text());
    names += (names.empty() ? "" : ", ") + each["name"].text();
  }
  if (!result.empty()) text += "---@return " + result + "\n";
  return text + formatted("function {}({}) end\n", name, names);
}

std::string define_function(const std::string& owner, const Value& member) {
  return define_function(owner + member["name"].text(), member["doc"], member["parameters"].list(),
                         member["type"].text());
}

std::string define_choice(const Value& type) {
  std::string text = formatted("\n{}---@alias {}\n", lua_comment(type["doc"]), type["name"].text());
  for (const Value& choice : type["choices"].list()) {
    const std::string& doc = choice["doc"].text();
    text += formatted("---| \"{}\"{}\n", choice["name"].text(), doc.empty() ? "" : " # " + doc);
  }
  return text;
}

std::string define_class(const Value& type) {
  const std::string& name = type["name"].text();
  const std::string& base = type["base"].text();
  const std::string& shorthand = type["shorthand"].text();
  std::string text = formatted("\n{}---@class {}{}\n", lua_comment(type["doc"]), name,
                               base.empty() ? "" : ": " + base);
  std::string methods;
  for (const Value& member : type["members"].list()) {
    if (member["parameters"].is_list()) {
      methods += define_function(name + ":", member);
      continue;
    }
    const std::string& usual = member["default"].text();
    text +=
        formatted("---@field {}{} {} # {}{}\n", member["name"].text(),
                  member["is_optional"].boolean() ? "?" : "", field_type(member),
                  member["doc"].text(), usual.empty() ? "" : " The default is `" + usual + "`.");
    if (member["is_settable"].boolean())
      methods += define_function(formatted("{}:set_{}", name, member["name"].text()), member["doc"],
                                 {Value{{"name", "value"}, {"type", member["given"]}}}, "");
  }
  if (type["is_positional"].boolean() || !shorthand.empty()) {
    text += formatted("\n---@alias {0}Like {0}{1}{2}\n", name,
                      type["is_positional"].boolean() ? "|any[]" : "",
                      shorthand.empty() ? "" : "|" + shorthand);
  }
  return type["kind"].text() == "record" ? text
                                         : formatted("{}local {} = {{}}\n{}", text, name, methods);
}

}  // namespace

std::string lua_definitions() {
  std::string tables;
  std::string types;
  const Value api = lua_api();
  for (const Value& type : api.list()) {
    const std::string& kind = type["kind"].text();
    if (kind != "table") {
      types += kind == "choice" ? define_choice(type) : define_class(type);
      continue;
    }
    tables += formatted("\n{} = {{}}\n", type["name"].text());
    for (const Value& member : type["members"].list())
      tables += define_function(type["name"].text() + ".", member);
  }
  return preamble + tables + types;
}

}  // namespace tumble::cli
