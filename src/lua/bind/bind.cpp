#include "lua/bind/bind.hpp"

namespace tumble::lua::detail {

void add_option(BoundType& bound, std::string_view signature, std::string_view doc,
                std::function<void(void*, const Slot&)> set) {
  bound.add({signature, doc, {}, nullptr}).set =
      set ? std::move(set) : [](void* /*record*/, const Slot& /*value*/) {};
}

void add_body_fields(const Api& api, BoundType& bound, BodyDef* (*body)(void*)) {
  for (const Member& field : api.bound_type(id_of<BodyDef>())->members) {
    if (field.name == "type") continue;
    Member& beside = bound.add(field);
    beside.doc.clear();
    beside.set = [&field, body](void* record, const Slot& value) {
      if (!body(record)) throw Error("`{}` needs a `body`, such as \"dynamic\"", field.name);
      field.set(body(record), value);
    };
  }
}

}  // namespace tumble::lua::detail
