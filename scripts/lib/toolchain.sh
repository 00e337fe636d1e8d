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

fail_without_conda() {
  # shellcheck disable=SC2016 # the reader's shell expands it
  fail 'The scripts install their compilers with micromamba, mamba or conda, and found none. To install micromamba:

  Linux    "${SHELL}" <(curl -L https://micro.mamba.pm/install.sh)
  macOS    brew install micromamba
  Windows  wsl --install, and then the command for Linux inside WSL

Then open a new terminal, and run this again. Or build with your own Emscripten 4, CMake and Node.js 20, or later ones.'
}

fail_without_packages() {
  fail "The compilers could not be installed from conda-forge; $1 has the reason.
If the network is fine, conda-forge has no Emscripten for this machine ($(uname -sm)), as on ARM Linux.
Install CMake and Node.js 20 or later, and Emscripten from its makers:

  git clone https://github.com/emscripten-core/emsdk ~/emsdk
  ~/emsdk/emsdk install 4.0.9 && ~/emsdk/emsdk activate 4.0.9 && source ~/emsdk/emsdk_env.sh

Then scripts/build and scripts/serve work in that terminal. scripts/test and scripts/lint need conda-forge's toolchain."
}

create_prefix() {
  local prefix=$1 log=$cache/install.log manager
  shift
  [[ -f $prefix/.complete ]] && return
  for manager in micromamba mamba conda; do
    has "$manager" || continue
    echo "Installing $* into $prefix" >&2
    rm -rf "$prefix"
    mkdir -p "$cache"
    "$manager" create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >"$log" 2>&1 ||
      fail_without_packages "$log"
    touch "$prefix/.complete"
    return
  done
  fail_without_conda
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
