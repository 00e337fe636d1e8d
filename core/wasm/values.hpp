#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <span>
#include <vector>

#include "board/problem.hpp"

// How values cross between JavaScript and the core. Problem, Square and Line are bound here for all to use. Bulk data
// travels as typed arrays, copied in one go, in which squares are flat: row, column, row, column...
namespace nq::wasm {

EMSCRIPTEN_DECLARE_VAL_TYPE(Int32Array);

std::vector<int> toVector(const Int32Array& array);
std::vector<Square> toSquares(const Int32Array& flat);

Int32Array toArray(std::span<const int> numbers);
Int32Array toArray(std::span<const Square> squares);

// A JavaScript array of bound values, for short lists. Name its type once, with register_type<List<Item>>("Item[]").
template <class Item>
struct List : emscripten::val {
  explicit List(const emscripten::val& array) : emscripten::val(array) {}
};

template <class Item>
List<Item> toList(const std::vector<Item>& items) {
  return List<Item>(emscripten::val::array(items.begin(), items.end()));
}

}  // namespace nq::wasm
