#pragma once

#include <vector>

#include "wasm/values.hpp"

// Value objects that only ever travel from the core to JavaScript. Embind wants a setter for every field, so those of
// their lists do nothing.
namespace nq::wasm {

// Doubles hold every count exactly.
EMSCRIPTEN_DECLARE_VAL_TYPE(Float64Array);

inline Float64Array toFloat64Array(const std::vector<double>& numbers) {
  const emscripten::val view(emscripten::typed_memory_view(numbers.size(), numbers.data()));
  return Float64Array(view.call<emscripten::val>("slice"));
}

template <class Value>
class Outgoing {
public:
  explicit Outgoing(const char* name) : binding_(name) {}

  Outgoing& field(const char* name, auto member) {
    binding_.field(name, member);
    return *this;
  }

  template <class Field>
  Outgoing& computed(const char* name, Field (*get)(const Value&)) {
    binding_.field(name, get, +[](Value& /*value*/, const Field& /*field*/) {});
    return *this;
  }

  // A std::vector<int>, as an Int32Array.
  template <auto member>
  Outgoing& array(const char* name) {
    return computed(name, +[](const Value& value) { return toArray(value.*member); });
  }

  // A short std::vector of bound values, as an array.
  template <auto member>
  Outgoing& list(const char* name) {
    return computed(name, +[](const Value& value) { return toList(value.*member); });
  }

  // Where Value is a long std::vector of records, this gives one field of them all, found by following `members`.
  template <auto... members>
  Outgoing& column(const char* name) {
    return computed(
        name, +[](const Value& records) {
          std::vector<double> numbers;
          numbers.reserve(records.size());
          for (const auto& record : records) numbers.push_back(static_cast<double>((record.*....*members)));
          return toFloat64Array(numbers);
        });
  }

private:
  emscripten::value_object<Value> binding_;
};

}  // namespace nq::wasm
