#pragma once

namespace nq::wasm {

// Binds Resumable::advance for a class derived from it, which spares JavaScript the base class.
template <class Kind>
bool advance(Kind& job) {
  return job.advance();
}

}  // namespace nq::wasm
