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

template <std::vector<Square> Problem::* list>
Int32Array getSquares(const Problem& problem) {
  return toArray(problem.*list);
}

template <std::vector<Square> Problem::* list>
void setSquares(Problem& problem, const Int32Array& flat) {
  problem.*list = toSquares(flat);
}

}  // namespace

std::vector<int> toVector(const Int32Array& array) { return copyIn<int>(array); }

std::vector<Square> toSquares(const Int32Array& flat) { return copyIn<Square>(flat); }

Int32Array toArray(std::span<const int> numbers) {
  return Int32Array(val(typed_memory_view(numbers.size(), numbers.data())).call<val>("slice"));
}

Int32Array toArray(std::span<const Square> squares) {
  return toArray(std::span(reinterpret_cast<const int*>(squares.data()), 2 * squares.size()));
}

EMSCRIPTEN_BINDINGS(values) {
  emscripten::register_type<Int32Array>("Int32Array");
  emscripten::value_array<Square>("Square").element(&Square::row).element(&Square::column);
  emscripten::register_type<List<Square>>("Square[]");
  emscripten::value_object<Problem>("Problem")
      .field("n", &Problem::n)
      .field("queens", &getSquares<&Problem::queens>, &setSquares<&Problem::queens>)
      .field("blocked", &getSquares<&Problem::blocked>, &setSquares<&Problem::blocked>);
  emscripten::enum_<Line>("Line")
      .value("row", Line::row)
      .value("column", Line::column)
      .value("diagonal", Line::diagonal)
      .value("antidiagonal", Line::antidiagonal);
}

}  // namespace nq::wasm
