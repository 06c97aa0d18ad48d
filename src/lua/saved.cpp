#include "lua/saved.hpp"

#include <lauxlib.h>

#include "core/utf8.hpp"
#include "data/compression.hpp"
#include "data/typed_number.hpp"
#include "lua/objects.hpp"
#include "lua/values.hpp"

namespace tumble::lua::detail {
namespace {

Value::List marked(const char* kind) { return {Value{}, Value{kind}}; }

class SavePacker {
 public:
  Value of(const Slot& slot) {
    if (++count_ > most_values) throw Error("a table holds more than {} values", most_values);
    switch (slot.kind()) {
      case Slot::Kind::nil: return {};
      case Slot::Kind::boolean: return slot.boolean();
      case Slot::Kind::number: return of_number(slot);
      case Slot::Kind::text: return of_string(slot.text());
      case Slot::Kind::table: return of_table(slot);
      default: slot.refuse("a number, a string, a boolean or a table of those");
    }
  }

 private:
  static Value of_number(const Slot& slot) {
    if (lua_isinteger(state_of(slot), slot.index) != 0)
      return TypedNumber::integer(lua_tointeger(state_of(slot), slot.index));
    const double number = slot.number();
    if (std::isfinite(number)) return TypedNumber::real(number);
    return marked(std::isnan(number) ? "nan" : number > 0 ? "inf" : "-inf");
  }

  static Value of_string(std::string_view bytes) {
    if (utf8::is_valid(bytes)) return bytes;
    Value::List list = marked("bytes");
    list.emplace_back(encode_base64(bytes));
    return list;
  }

  Value of_table(const Slot& table) {
    Value::List entries = marked("table");
    bool is_list = true;
    bool is_object = true;
    int place = 0;
    each_entry(table, [&](const Slot& key, const Slot& value) {
      const Slot::Kind kind = key.kind();
      if (kind != Slot::Kind::number && kind != Slot::Kind::text && kind != Slot::Kind::boolean)
        key.refuse("a number, a string or a boolean");
      --count_;  // Keys do not count towards the limit.
      const Value& packed = entries.emplace_back(of(key));
      is_list = is_list && packed.number() == ++place;
      is_object = is_object && packed.is_text();
      entries.push_back(of(value));
    });
    if (!is_list && !is_object) return entries;
    Value::List items;
    Value::Object members;
    for (std::size_t i = 2; i < entries.size(); i += 2) {
      is_object ? void(members.emplace_back(entries[i].text(), std::move(entries[i + 1])))
                : items.push_back(std::move(entries[i + 1]));
    }
    return is_object ? Value(std::move(members)) : Value(std::move(items));
  }

  int count_ = 0;
};

void push_saved(const Stack& stack, const Value& value);

/// Pops a key and a value, and sets them in the table beneath them on the stack.
void set_saved_entry(lua_State* thread) {
  // A file that someone has edited may have a key that Lua refuses: nil or NaN.
  if (lua_isnil(thread, -2) || lua_rawequal(thread, -2, -2) == 0) return lua_pop(thread, 2);
  lua_rawset(thread, -3);
}

/// Pushes the value that a marked list encodes. For an ordinary list, it pushes nothing and returns
/// false.
bool push_marked(const Stack& stack, const Value::List& list) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  if (list.size() < 2 || !list[0].is_null()) return false;
  const std::string& kind = list[1].text();
  if (kind == "nan") return stack.number(std::numeric_limits<double>::quiet_NaN()), true;
  if (kind == "inf" || kind == "-inf")
    return stack.number(kind == "inf" ? infinity : -infinity), true;
  if (kind == "bytes" && list.size() == 3) {
    const auto bytes = decode_base64(list[2].text());
    if (bytes) stack.text(*bytes);
    return bytes.has_value();
  }
  if (kind != "table") return false;
  stack.table();
  for (std::size_t i = 2; i + 1 < list.size(); i += 2) {
    push_saved(stack, list[i]);
    push_saved(stack, list[i + 1]);
    set_saved_entry(state_of(stack));
  }
  return true;
}

void push_saved(const Stack& stack, const Value& value) {
  if (value.is_number()) {
    const auto whole = TypedNumber::as_integer(value);
    return whole ? stack.integer(*whole) : stack.number(value.number());
  }
  if (!value.is_list() && !value.is_object()) return Convert<Value>::push(stack, value);
  if (push_marked(stack, value.list())) return;
  stack.table(static_cast<int>(value.list().size()));
  int place = 0;
  for (const Value& item : value.list()) {
    push_saved(stack, item);
    stack.set(++place);
  }
  for (const auto& [key, member] : value.object()) {
    stack.text(key);
    push_saved(stack, member);
    set_saved_entry(state_of(stack));
  }
}

}  // namespace

Saved Convert<Saved>::get(const Slot& slot) { return {SavePacker{}.of(slot)}; }

void Convert<Saved>::push(const Stack& stack, const Saved& saved) {
  push_saved(stack, saved.value);
}

SaveKey Convert<SaveKey>::get(const Slot& slot) {
  if (!utf8::is_valid(slot.text()))
    throw Error("the name of a save must be UTF-8 text; keep other bytes in its value");
  return {slot.text()};
}

}  // namespace tumble::lua::detail
