#pragma once

#include <deque>
#include <tuple>

#include <tumble/lua/convert.hpp>

namespace tumble::lua {
namespace detail {

struct Pushed;

using Namer = std::string (*)(bool is_given);

/// A function or a field.
struct Member {
  struct Parameter {
    std::string name{};
    /// In place of what `namer` says.
    std::string type{};
    Namer namer = nullptr;
    bool is_optional = false;
  };

  /// From `name(first, second?: type): type` or `name: type`, where the types are optional.
  Member(std::string_view signature, std::string_view about, std::initializer_list<Namer> namers,
         Namer gives);

  std::string name;
  std::string doc;
  std::vector<Parameter> parameters;
  /// Of its result, or of the field.
  Parameter result;
  /// Returns how many results it left.
  std::function<int(void* self, const Stack&, const Member&)> call;
  std::function<void(void* self, const Stack&)> get;
  std::function<void(void* self, const Slot&)> set;
  /// Its class, or -1.
  int self = -1;
  /// Whether a table that `get` leaves is a copy, so that to change it changes nothing else.
  bool gives_copy = true;
  /// Whether it is a field of a record's base, which the reference describes there alone.
  bool is_inherited = false;
};

/// A type, or a table of functions.
struct BoundType {
  enum class Kind { table, object, record, choice };

  /// An `Error` if it has one of that name.
  Member& add(Member member);

  Kind kind = Kind::table;
  int id = -1;
  std::string name{};
  std::string doc{};
  std::deque<Member> members{};
  int base = -1;
  void* (*to_base)(void*) = nullptr;
  std::vector<std::string> choices{};
  /// Whether a record may be a list of its fields, in order.
  bool is_positional = false;
  /// Reads a record from a value that is no table.
  std::optional<Member> shorthand{};
};

template <class F>
struct Signature : Signature<decltype(&F::operator())> {
  static constexpr bool is_member = false;
};
template <class R, class... A>
struct Signature<R (*)(A...)> {
  static constexpr bool is_member = false;
  using Type = R(A...);
};
template <class R, class C, class... A>
struct Signature<R (C::*)(A...)> {
  static constexpr bool is_member = true;
  using Type = R(A...);
};
template <class R, class C, class... A>
struct Signature<R (C::*)(A...) const> : Signature<R (C::*)(A...)> {};

template <class T>
std::string name_of(bool is_given) {
  if constexpr (std::is_void_v<T>) {
    return "";
  } else if constexpr (requires(T value) { value.first, value.second; }) {
    return name_of<typename T::first_type>(is_given) + ", " +
           name_of<typename T::second_type>(is_given);
  } else {
    return ConvertOf<T>::name(is_given);
  }
}

/// A reference that can change an object is to the script's own.
template <class A>
decltype(auto) argument(const Stack& stack, const Member& member, int place) {
  using T = std::remove_cvref_t<A>;
  const Slot slot = stack.argument(member, place);
  if constexpr (std::is_same_v<A, T&>) {
    return *static_cast<T*>(slot.object(id_of<T>()));
  } else {
    if constexpr (std::is_default_constructible_v<T>) {
      const bool is_optional = member.parameters[static_cast<std::size_t>(place)].is_optional;
      if (is_optional && slot.kind() == Slot::Kind::nil) return T{};
    }
    return T(Convert<T>::get(slot));
  }
}

/// `call` takes the object, or null, and then the arguments.
template <class R, class... A, class F, std::size_t... I>
Member member_of(std::string_view signature, std::string_view doc, F call,
                 std::index_sequence<I...> /*places*/) {
  Member member{
      signature, doc, {&name_of<std::remove_cvref_t<A>>...}, &name_of<std::remove_cvref_t<R>>};
  member.call = [call](void* self, const Stack& stack, [[maybe_unused]] const Member& own) {
    std::tuple<decltype(argument<A>(stack, own, 0))...> given{argument<A>(stack, own, I)...};
    if constexpr (std::is_void_v<R>) {
      call(self, std::forward<A>(std::get<I>(given))...);
      return static_cast<void>(given), 0;
    } else {
      return static_cast<void>(given),
             push(stack, call(self, std::forward<A>(std::get<I>(given))...));
    }
  };
  return member;
}

template <class F, class R, class... A>
Member function_of(std::string_view signature, std::string_view doc, F function, R (*)(A...)) {
  const auto call = [function](void* /*self*/, A... given) -> R {
    return function(std::forward<A>(given)...);
  };
  return member_of<R, A...>(signature, doc, call, std::index_sequence_for<A...>{});
}

template <class T, class F, class R, class... A>
Member method_of(std::string_view signature, std::string_view doc, F function, R (*)(A...)) {
  const auto call = [function](void* self, A... given) -> R {
    return std::invoke(function, *static_cast<T*>(self), std::forward<A>(given)...);
  };
  return member_of<R, A...>(signature, doc, call, std::index_sequence_for<A...>{});
}

template <class R, class Self, class... A>
constexpr auto without_self(R (*)(Self, A...)) -> R (*)(A...) {
  return nullptr;
}

/// A null pointer to a function that takes what a script gives to a method.
template <class F>
constexpr auto method_type() {
  constexpr typename Signature<F>::Type* whole = nullptr;
  if constexpr (Signature<F>::is_member) {
    return whole;
  } else {
    return without_self(whole);
  }
}

template <class R, class A>
std::remove_cvref_t<A> first_argument(R (*)(A));

}  // namespace detail

/// Says what a script may do with an object or a record. Each `doc` is optional.
template <class T>
class Type {
 public:
  explicit Type(detail::BoundType& bound) : bound_(bound) {}

  /// From a member function, or a function whose first argument is the object. The signature names
  /// the rest, as `"hit(points, from?)"`; one with `?` that is left out is `{}`.
  template <class F>
  Type& method(std::string_view signature, F function, std::string_view doc = {}) {
    bound_.add(detail::method_of<T>(signature, doc, function, detail::method_type<F>()));
    return *this;
  }

  /// One that a script can only read.
  template <class Get>
  Type& property(std::string_view name, Get get, std::string_view doc = {}) {
    using Result = std::remove_cvref_t<std::invoke_result_t<Get, T&>>;
    bound_.add({name, doc, {}, &detail::name_of<Result>}).get = [get](void* self,
                                                                      const detail::Stack& stack) {
      detail::push(stack, std::invoke(get, *static_cast<T*>(self)));
    };
    bound_.members.back().gives_copy = !std::is_same_v<Result, detail::Pushed>;
    return *this;
  }

  /// One that it can assign to too, or set by a method `set_<name>`.
  template <class Get, class Set>
  Type& property(std::string_view name, Get get, Set set, std::string_view doc) {
    using Given = decltype(detail::first_argument(detail::method_type<Set>()));
    property(name, get, doc);
    bound_.members.back().set = [set](void* self, const detail::Slot& slot) {
      std::invoke(set, *static_cast<T*>(self), detail::Convert<Given>::get(slot));
    };
    bound_.members.back().parameters = {{"value", "", &detail::name_of<Given>}};
    return *this;
  }

  /// A data member, to read and to write.
  template <class Field>
  Type& field(std::string_view name, Field T::*member, std::string_view doc = {}) {
    option(name, member, doc);
    bound_.members.back().get = [member](void* self, const detail::Stack& stack) {
      detail::push(stack, static_cast<T*>(self)->*member);
    };
    return *this;
  }

  /// A data member of a record that scripts only ever give.
  template <class Field>
  Type& option(std::string_view name, Field T::*member, std::string_view doc = {}) {
    bound_.add({name, doc, {}, &detail::name_of<Field>}).set = [member](void* self,
                                                                        const detail::Slot& slot) {
      detail::read_into(slot, static_cast<T*>(self)->*member);
    };
    return *this;
  }

  /// It has the members of a class that is bound too.
  template <class Base>
  Type& extends() {
    bound_.base = detail::id_of<Base>();
    bound_.to_base = [](void* self) -> void* { return static_cast<Base*>(static_cast<T*>(self)); };
    return *this;
  }

  detail::BoundType& bound() const { return bound_; }

 private:
  detail::BoundType& bound_;
};

/// Functions and types for scripts. Numbers, text, points, colours, `Value`, `optional`, `vector`,
/// `function`, `shared_ptr` and the engine's own types cross as they are; declare any other.
class Api {
 public:
  /// A global one, or with a name such as `shop.buy(item)`, one in a global table.
  template <class F>
  Api& function(std::string_view signature, F function, std::string_view doc = {}) {
    constexpr typename detail::Signature<F>::Type* type = nullptr;
    add_function(detail::function_of(signature, doc, function, type));
    return *this;
  }

  /// A script holds a copy of one, or shares it if it is given a `shared_ptr`.
  template <class T>
  Type<T> object(std::string_view name, std::string_view doc = {}) {
    return Type<T>{add(detail::BoundType::Kind::object, detail::id_of<T>(), name, doc)};
  }

  /// A struct that is a plain table to scripts.
  template <class T>
  Type<T> record(std::string_view name, std::string_view doc = {}) {
    return Type<T>{add(detail::BoundType::Kind::record, detail::id_of<T>(), name, doc)};
  }

  /// An enum that counts from 0, whose values are these strings to scripts.
  template <class T>
  Api& choice(std::string_view name, std::vector<std::string> values, std::string_view doc = {}) {
    add(detail::BoundType::Kind::choice, detail::id_of<T>(), name, doc).choices = std::move(values);
    return *this;
  }

  /// Like all that names `detail`, these are the engine's own, and may change.
  const std::deque<detail::BoundType>& bound_types() const { return bound_types_; }
  /// Null if it has no such type.
  const detail::BoundType* bound_type(int id) const;

 private:
  detail::BoundType& add(detail::BoundType::Kind kind, int id, std::string_view name,
                         std::string_view doc);
  void add_function(detail::Member function);

  std::deque<detail::BoundType> bound_types_;
  std::vector<const detail::BoundType*> by_id_;
};

}  // namespace tumble::lua
