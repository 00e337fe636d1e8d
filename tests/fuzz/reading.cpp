// A libFuzzer target for the output reader. The first two bytes choose N and the options, and the rest is the text.
#include "review/reading/reading.hpp"

#include <cstdint>
#include <cstdlib>

using namespace nq::reading;

namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 2) return 0;
  Options options{.n = data[0] == 0 ? 10'000'000 : 1 + data[0] % 12, .goal = static_cast<Goal>(data[1] % 3)};
  if (data[1] >= 128) options.form = static_cast<Form>(data[1] / 3 % 4);
  if (data[0] >= 128) options.base = data[0] / 12 % 2;
  const std::string_view text(reinterpret_cast<const char*>(data) + 2, size - 2);

  Reading result;
  read(text, options, result).finish();

  const Boards& boards = result.boards;
  require(result.refusal ? boards.size() == 0 : result.form.has_value() == (boards.size() > 0));
  Boards::Entry previous{0, 1, 1};
  for (const Boards::Entry& entry : boards.entries) {
    require(entry.end >= previous.end && entry.firstLine >= previous.lastLine && entry.lastLine >= entry.firstLine);
    previous = entry;
  }
  require(previous.end == std::ssize(boards.queens));
  require(!result.total || result.total->digits.find_first_not_of("0123456789") == std::string::npos);
  return 0;
}
