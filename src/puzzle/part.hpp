// One of a puzzle's own functions, with the type of its setup erased. So the code that calls it is
// compiled once for all puzzles, and a puzzle pays only for the parts that it has.
#pragma once

#include <any>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

namespace carom {

// A puzzle's `Setup`. A part that is given another puzzle's throws.
using AnySetup = std::any;

// How what holds a setup is erased. Lists are erased item by item.
template <class Typed>
struct Erasure {
  static AnySetup of(Typed&& setup) { return std::move(setup); }
};

template <class Signature>
class PuzzlePart;

template <class Out, class... In>
class PuzzlePart<Out(In...)> {
 public:
  PuzzlePart() = default;
  // It has the puzzle's own type where the signature has `AnySetup`.
  template <class TypedOut, class... TypedIn>
  PuzzlePart(TypedOut (*function)(TypedIn...))  // NOLINT(google-explicit-constructor)
      : function_(reinterpret_cast<Opaque>(function)), call_(call<TypedOut, TypedIn...>) {}

  explicit operator bool() const { return function_ != nullptr; }
  Out operator()(In... arguments) const {
    return call_(function_, static_cast<In&&>(arguments)...);
  }

 private:
  using Opaque = void (*)();

  template <class Wanted, class Given>
  static decltype(auto) typed(Given& given) {
    if constexpr (!std::is_same_v<std::remove_const_t<Given>, AnySetup>) {
      return given;
    } else if constexpr (requires(Wanted maybe) { maybe.has_value(); }) {
      return given.has_value() ? Wanted(std::any_cast<typename Wanted::value_type>(given))
                               : Wanted();
    } else {
      return std::any_cast<Wanted>(given);
    }
  }

  template <class TypedOut, class... TypedIn>
  static Out call(Opaque opaque, In... arguments) {
    const auto function = reinterpret_cast<TypedOut (*)(TypedIn...)>(opaque);
    if constexpr (std::is_same_v<Out, TypedOut> || std::is_same_v<Out, AnySetup>) {
      return function(typed<TypedIn>(arguments)...);
    } else {
      Out erased;
      for (auto& item : function(typed<TypedIn>(arguments)...))
        erased.push_back(Erasure<typename TypedOut::value_type>::of(std::move(item)));
      return erased;
    }
  }

  Opaque function_ = nullptr;
  Out (*call_)(Opaque, In...) = nullptr;
};

}  // namespace carom
