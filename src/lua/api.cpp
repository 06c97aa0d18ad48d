#include <atomic>

#include "core/names.hpp"
#include "lua/bind/bind.hpp"
#include "lua/objects.hpp"

namespace tumble::lua {
namespace detail {
namespace {

/// Removes and returns the front of `text`, up to the first of `ends` that is outside parentheses.
std::string_view take_until(std::string_view& text, std::string_view ends) {
  std::size_t end = 0;
  for (int depth = 0;
       end < text.size() && (depth > 0 || ends.find(text[end]) == std::string_view::npos); ++end)
    depth += text[end] == '(' ? 1 : text[end] == ')' ? -1 : 0;
  const std::string_view taken = text.substr(0, end);
  text.remove_prefix(std::min(end + 1, text.size()));
  return trimmed(taken);
}

}  // namespace

int next_type_id() {
  static std::atomic<int> count = 0;
  return count++;
}

Member::Member(std::string_view signature, std::string_view about,
               std::initializer_list<Namer> namers, Namer gives)
    : name(trimmed(signature.substr(0, signature.find_first_of("(:")))),
      doc(about),
      result{.namer = gives} {
  std::string_view rest =
      signature.substr(std::min(signature.size(), signature.find_first_of("(:")));
  std::string_view list;
  if (rest.starts_with('(')) {
    rest.remove_prefix(1);
    list = take_until(rest, ")");
  }
  if (rest.starts_with(':')) result.type = trimmed(rest.substr(1));
  for (const Namer namer : namers) {
    std::string_view text = take_until(list, ",");
    std::string_view word = take_until(text, ":");
    const bool is_optional = word.ends_with('?');
    word.remove_suffix(is_optional ? 1 : 0);
    parameters.push_back(
        {word.empty() ? formatted("argument {}", parameters.size() + 1) : std::string{word},
         std::string{trimmed(text)}, namer, is_optional});
  }
  if (!list.empty()) throw Error("\"{}\" names more arguments than its function takes", signature);
}

Member& BoundType::add(Member member) {
  constexpr std::size_t most_fields = 64;
  if (kind == Kind::record && members.size() == most_fields)
    throw Error("a record has at most {} fields", most_fields);
  for (const Member& other : members) {
    if (other.name == member.name) throw Error("\"{}\" is bound twice", member.name);
  }
  member.self = id;
  return members.emplace_back(std::move(member));
}

std::string name_of_type(int type, bool is_given) {
  if (type == id_of<Actor>()) return "Node";
  const BoundType* bound = engine_api().bound_type(type);
  if (!bound) throw Error("a binding uses a type that is not bound");
  const bool is_loose = is_given && (bound->is_positional || bound->shorthand);
  return is_loose ? bound->name + "Like" : bound->name;
}

const Api& engine_api() {
  static const Api api = [] {
    Api made;
    // Bodies come before the definitions that borrow their fields.
    for (const auto bind :
         {bind_game,       bind_scene,   bind_node,     bind_body,    bind_body_defs,
          bind_node_defs,  bind_actions, bind_controls, bind_effects, bind_tile_map,
          bind_assets,     bind_audio,   bind_world,    bind_joints,  bind_path_finder,
          bind_point_list, bind_maths,   bind_states,   bind_rules,   bind_puzzle,
          bind_tests})
      bind(made);
    return made;
  }();
  return api;
}

}  // namespace detail

const detail::BoundType* Api::bound_type(int id) const {
  return id >= 0 && id < std::ssize(by_id_) ? by_id_[static_cast<std::size_t>(id)] : nullptr;
}

detail::BoundType& Api::add(detail::BoundType::Kind kind, int id, std::string_view name,
                            std::string_view doc) {
  if (bound_type(id)) throw Error("the type of \"{}\" is bound already", name);
  detail::BoundType& bound = bound_types_.emplace_back();
  bound.kind = kind;
  bound.id = id;
  bound.name = name;
  bound.doc = doc;
  if (id < 0) return bound;
  by_id_.resize(std::max(by_id_.size(), static_cast<std::size_t>(id) + 1));
  by_id_[static_cast<std::size_t>(id)] = &bound;
  return bound;
}

void Api::add_function(detail::Member function) {
  const std::size_t dot = function.name.rfind('.');
  const std::string table = dot == std::string::npos ? "" : function.name.substr(0, dot);
  function.name.erase(0, dot + 1);
  const auto found =
      std::find_if(bound_types_.begin(), bound_types_.end(), [&](const detail::BoundType& bound) {
        return bound.kind == detail::BoundType::Kind::table && bound.name == table;
      });
  (found == bound_types_.end() ? add(detail::BoundType::Kind::table, -1, table, "") : *found)
      .add(std::move(function));
}

}  // namespace tumble::lua
