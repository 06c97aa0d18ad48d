#include "formats/tiled_properties.hpp"

#include <utility>

#include <tumble/core/error.hpp>

#include "core/names.hpp"
#include "formats/parsers.hpp"

namespace tumble::tiled {
namespace {

constexpr std::size_t most_properties = 4096;
constexpr std::size_t most_default_mebibytes = 128;

void check_count(const Fields& owner, const Value& properties) {
  if (properties.object().size() + properties.list().size() > most_properties)
    owner.fail(formatted("one thing has at most {} properties", most_properties));
}

Value color_value(const Fields& holder, std::string_view key) {
  const auto color = read_color(holder, key);
  return color ? formatted("#{:02x}{:02x}{:02x}{:02x}", color->r, color->g, color->b, color->a)
               : "";
}

}  // namespace

std::size_t bytes_in(const Value& value) {
  std::size_t bytes = sizeof(Value) + value.text().size();
  for (const Value& item : value.list()) bytes += bytes_in(item);
  for (const auto& [key, item] : value.object())
    bytes += sizeof(std::string) + key.size() + bytes_in(item);
  return bytes;
}

std::optional<Color> read_color(const Fields& fields, std::string_view key) {
  std::string_view digits = trimmed(fields.text(key));
  if (digits.empty()) return std::nullopt;
  if (digits.starts_with('#')) digits.remove_prefix(1);
  try {
    // Tiled puts the alpha first.
    const std::size_t alpha = digits.size() == 8 ? 2 : 0;
    return Color{formatted("#{}{}", digits.substr(alpha), digits.substr(0, alpha))};
  } catch (const Error&) {
    fields.refuse(key, "a colour like #ff8800");
  }
}

PropertyReader::PropertyReader(const Fields& project) {
  for (const Fields& type : project.children("propertyTypes")) {
    if (type.text("type") != "class") continue;
    check_count(type, type["members"]);
    // Before Tiled 1.9, only a property could have a class.
    const Value uses = type.has("useAs") ? type["useAs"] : Value::List{"property"};
    for (const Value& use : uses.list()) classes_.insert({{type.text("name"), use.text()}, {type}});
  }
}

PropertyReader::Class* PropertyReader::find(const std::string& name, const std::string& use) {
  const auto found = classes_.find({name, use});
  return found == classes_.end() ? nullptr : &found->second;
}

PropertyReader::Class* PropertyReader::class_of(const Fields& property) {
  // A map spells this key `propertytype`, and a project spells it `propertyType`.
  return find(property.text(property.has("propertyType") ? "propertyType" : "propertytype"),
              "property");
}

const Value& PropertyReader::defaults_of(Class& type) {
  if (type.defaults) return *type.defaults;
  const Fields& definition = type.definition;
  if (std::exchange(type.is_being_read, true))
    definition.fail(formatted("class \"{:.60}\" holds itself", definition.text("name")));
  if (++depth_ > deepest_nesting)
    definition.fail(formatted("classes are nested more than {} deep", deepest_nesting));
  Value defaults = Value::Object{};
  for (const Fields& member : definition.children("members")) {
    defaults[member.text("name")] = typed_value(member, member, "value");
    type.members.insert_or_assign(member.text("name"), member);
  }
  --depth_;
  return type.defaults.emplace(std::move(defaults));
}

Value PropertyReader::copy_of(const Value& value, const Class& type) {
  copied_bytes_ += bytes_in(value);
  if (copied_bytes_ > most_default_mebibytes << 20U) {
    type.definition.fail(
        formatted("what a map inherits from classes takes at most {} MiB", most_default_mebibytes));
  }
  return value;
}

Value PropertyReader::typed_value(const Fields& property, const Fields& holder,
                                  const std::string& key) {
  const std::string& type = property.text("type");
  if (type == "int" || type == "float" || type == "object")
    return holder.number(key, -1e300, 1e300, 0);
  if (type == "bool") return holder.flag(key);
  if (type == "color") return color_value(holder, key);
  if (type == "class") {
    Class* known = class_of(property);
    Value members = known ? copy_of(defaults_of(*known), *known) : Value::Object{};
    if (holder[key].is_object())
      read_members(holder.child(key), known, members);
    else
      read(holder, members);
    return members;
  }
  if (type != "list") return holder[key];
  Value::List items;
  for (const Fields& item : holder.children(holder[key].is_list() ? key : "items"))
    items.push_back(typed_value(item, item, "value"));
  return items;
}

// Reads a class member whose type is unknown, as JSON maps store no types for members. Without the
// project, a colour is recognised by its spelling.
Value PropertyReader::untyped_value(const Fields& holder, const std::string& key) {
  const Value& value = holder[key];
  const std::string& text = value.text();
  if (text.size() == 9 && text[0] == '#' &&
      text.find_first_not_of("0123456789abcdef", 1) == std::string::npos)
    return color_value(holder, key);
  if (value.is_object()) {
    Value members = Value::Object{};
    read_members(holder.child(key), nullptr, members);
    return members;
  }
  if (!value.is_list()) return value;
  Value::List items;
  for (const Value& item : value.list()) {
    const Fields fields{item, holder.file()};
    items.push_back(fields.has("type") ? typed_value(fields, fields, "value") : item);
  }
  return items;
}

void PropertyReader::read_members(const Fields& given, const Class* type, Value& to) {
  check_count(given, given.value());
  for (const auto& [name, value] : given.value().object()) {
    if (!type || !type->members.contains(name)) {
      to[name] = untyped_value(given, name);
    } else if (const Fields& member = type->members.at(name);
               value.is_object() && member.text("type") == "class") {
      read_members(given.child(name), class_of(member), to[name]);
    } else {
      to[name] = typed_value(member, given, name);
    }
  }
}

void PropertyReader::read(const Fields& owner, Value& to) {
  const Value& given = owner["properties"];
  check_count(owner, given);
  // Before Tiled 1.2, the properties were one object, and their types were another.
  for (const auto& [name, value] : given.object()) {
    to[name] = owner["propertytypes"][name].text() == "color"
                   ? color_value(owner.child("properties"), name)
                   : value;
  }
  if (given.is_object()) return;
  const bool are_members = owner["type"].text() == "class";
  for (const Fields& property : owner.children("properties")) {
    Value& value = to[property.text("name")];
    // A member that is a class itself keeps the defaults that the outer class gives it.
    if (are_members && value.is_object() && property.text("type") == "class")
      read(property, value);
    else
      value = typed_value(property, property, "value");
  }
}

void PropertyReader::add_defaults(const std::string& name, const std::string& use, Value& to) {
  Class* type = find(name, use);
  if (!type) return;
  Value merged = copy_of(defaults_of(*type), *type);
  for (const auto& [key, value] : to.object()) merged[key] = value;
  to = std::move(merged);
}

}  // namespace tumble::tiled
