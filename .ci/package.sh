# shellcheck shell=bash
# ./run package

build_windows() {
  need_compiler x86_64-w64-mingw32-g++:g++-mingw-w64-x86-64-posix
  # File by file, so that the macros of windows.h stay in the files that include it.
  configure windows --toolchain "$PWD/core/cmake/mingw-w64.cmake" -DCMAKE_UNITY_BUILD=OFF
  compile windows sudoku
}

# Of what is built into the page and the npm package.
collect_licenses() (
  use_emscripten
  local root license
  root=$(em-config EMSCRIPTEN_ROOT)
  license=$root/LICENSE
  [[ -e $license ]] || license=/usr/share/doc/emscripten/copyright
  mkdir -p build/licenses
  cp "$license" build/licenses/emscripten.txt
  cp "$root/system/lib/libc/musl/COPYRIGHT" build/licenses/musl.txt
  cp node_modules/@fontsource-variable/figtree/LICENSE build/licenses/figtree.txt
)

pack_npm() {
  build_site
  build_descriptions
  collect_licenses
  node web/tools/build-package.js
  mkdir -p build/packages
  rm -f build/packages/sudoku-engine-*.tgz
  npm pack --silent --pack-destination build/packages ./build/npm >/dev/null
}

# The .deb and the .tar.gz.
pack_native() {
  need dpkg-shlibdeps:dpkg-dev file
  build_native
  compile native sudoku_api sudoku_describe
  build_site
  collect_licenses
  cpack --config build/native/CPackConfig.cmake -B build/packages >/dev/null
  rm -rf build/packages/_CPack_Packages
}

build_packages() {
  build_windows
  pack_native
  pack_npm
  pack_wheel
  say "Built:"
  printf '%s\n' build/windows/sudoku.exe build/packages/*
}
