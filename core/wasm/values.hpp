#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <span>
#include <vector>

#include "board/problem.hpp"

// How values cross between JavaScript and the core. Lists travel as typed arrays, copied in one go.
namespace nq::wasm {

EMSCRIPTEN_DECLARE_VAL_TYPE(Int32Array);
// Its lists of squares are flat: row, column, row, column...
EMSCRIPTEN_DECLARE_VAL_TYPE(PackedProblem);

std::vector<int> toVector(const Int32Array& array);
std::vector<Square> toSquares(const Int32Array& flat);
Problem toProblem(const PackedProblem& packed);

Int32Array toArray(std::span<const int> numbers);
Int32Array toArray(std::span<const Square> squares);

}  // namespace nq::wasm
