#include "wasm/values.hpp"

namespace nq::wasm {

using emscripten::typed_memory_view;
using emscripten::val;

static_assert(sizeof(Square) == 2 * sizeof(int), "squares are copied as pairs of ints");

namespace {

template <class Item>
std::vector<Item> copyIn(const Int32Array& array) {
  const auto length = array["length"].as<std::size_t>();
  std::vector<Item> items(length * sizeof(int) / sizeof(Item));
  val(typed_memory_view(length, reinterpret_cast<int*>(items.data()))).call<void>("set", array);
  return items;
}

}  // namespace

std::vector<int> toVector(const Int32Array& array) { return copyIn<int>(array); }

std::vector<Square> toSquares(const Int32Array& flat) { return copyIn<Square>(flat); }

Problem toProblem(const PackedProblem& packed) {
  return {packed["n"].as<int>(), toSquares(Int32Array(packed["queens"])), toSquares(Int32Array(packed["blocked"]))};
}

Int32Array toArray(std::span<const int> numbers) {
  return Int32Array(val(typed_memory_view(numbers.size(), numbers.data())).call<val>("slice"));
}

Int32Array toArray(std::span<const Square> squares) {
  return toArray(std::span(reinterpret_cast<const int*>(squares.data()), 2 * squares.size()));
}

EMSCRIPTEN_BINDINGS(values) {
  emscripten::register_type<Int32Array>("Int32Array");
  emscripten::register_type<PackedProblem>("{ n: number; queens: Int32Array; blocked: Int32Array }");
}

}  // namespace nq::wasm
