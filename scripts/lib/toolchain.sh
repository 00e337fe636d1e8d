# shellcheck shell=bash
# Finds or installs the tools that the other scripts need. Source it; it moves to the project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

cache="${XDG_CACHE_HOME:-$HOME/.cache}/n-queens"
toolchain="$cache/emscripten-4.0.9"
toolchain_packages=(emscripten=4.0.9 clang-tools=21 clang-format=21 catch2=3 cmake ninja shellcheck actionlint)
# That Emscripten comes with binaryen 117, which cannot link at -O3.
binaryen="$cache/binaryen-121"

has() { command -v "$1" >/dev/null; }

fail() {
  echo "$*" >&2
  exit 1
}

create_prefix() {
  local prefix=$1 manager
  shift
  [[ -f $prefix/.complete ]] && return
  for manager in micromamba mamba conda; do
    has "$manager" || continue
    echo "Installing $* into $prefix"
    rm -rf "$prefix"
    "$manager" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@"
    touch "$prefix/.complete"
    return
  done
  fail "Install micromamba, mamba or conda and run this again: it sets up the rest in $cache.
To build without them, activate Emscripten 4 or later and install CMake and Node.js 20 or later."
}

# Puts the pinned compilers and linters first on the PATH. The user's own Node.js stays in front of the toolchain's.
use_pinned_tools() {
  create_prefix "$toolchain" "${toolchain_packages[@]}"
  mkdir -p build/bin
  if has node && [[ ! -e build/bin/node ]] && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; then
    ln -sf "$(command -v node)" build/bin/node
  fi
  export PATH="$PWD/build/bin:$toolchain/bin:$PATH"
}

has_emscripten_4() {
  has em++ && [[ $(command -v em++) != "$toolchain"/* ]] && (($(em++ -dumpversion | cut -d. -f1) >= 4))
}

use_emscripten() {
  has_emscripten_4 && has cmake && has npm && return
  use_pinned_tools
  create_prefix "$binaryen" binaryen=121
  export EM_BINARYEN_ROOT="$binaryen"
}

use_node_modules() {
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --include=dev --ignore-scripts --no-audit --no-fund
  export PATH="$PWD/node_modules/.bin:$PATH"
}

# A native build in build/$1 with the pinned clang; further arguments go to CMake.
configure_native() {
  local folder=build/$1
  shift
  [[ -f $folder/build.ninja ]] ||
    cmake -S . -B "$folder" -G Ninja -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_PREFIX_PATH="$toolchain" "$@" >/dev/null
}

configure_sanitized() { configure_native sanitized -DCMAKE_BUILD_TYPE=Sanitized -DNQ_SANITIZE=ON; }
