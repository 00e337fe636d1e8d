#pragma once

#include <cstdint>
#include <vector>

#include "board/work.hpp"
#include "count/table.hpp"
#include "count/twins.hpp"

namespace nq::count {

// The cells of a table that no join fills, because a twin has the same number.
class TwinCells {
public:
  // Finds those cells, for tables with `ranks` rows and as many columns.
  Work list(const Twins& twins, Colour colour, int ranks);
  // Copies each from its twin.
  void fill(Tally* table) const;

  [[nodiscard]] std::size_t size() const { return copies_.size(); }

private:
  struct Copy {
    std::uint32_t to;
    std::uint32_t from;
  };

  void listRow(const Twins& twins, Colour colour, int ranks, int row);

  std::vector<Copy> copies_;
};

}  // namespace nq::count
