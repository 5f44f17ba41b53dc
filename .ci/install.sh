# shellcheck shell=bash
# Finding the tools, and installing those that are missing.

EMSCRIPTEN_VERSION=3.1.58
TOOLS_FOLDER=${XDG_CACHE_HOME:-$HOME/.cache}/sudoku
EMSCRIPTEN_PREFIX=$TOOLS_FOLDER/emscripten-$EMSCRIPTEN_VERSION
OLDEST_NODE=18

# in_turn NAME COMMAND...: two runs in one checkout, as in .ci/run, must not see each other's
# half-installed tools or half-built folders.
in_turn() (
  mkdir -p build
  exec 9>"build/$1.lock"
  if have flock; then flock 9; fi
  "${@:2}"
)

as_root() {
  if ((EUID == 0)); then
    "$@"
  else
    sudo "$@"
  fi
}

apt_install() {
  if ((EUID != 0)) && ! have sudo; then fail "as root, run: apt-get install $*"; fi
  say "Installing with apt-get: $*"
  # One unreachable source need not stop us; the next command fails if it matters.
  as_root apt-get update -qq || true
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "$@" >/dev/null ||
    fail "apt-get could not install: $*"
}

has_package() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

# need ITEM...: an item is PROGRAM, PROGRAM:PACKAGE, or :PACKAGE for one that holds no program.
# Without apt, a missing program is an error, and libraries are left for CMake to find or fetch.
need() { in_turn install install_missing "$@"; }

install_missing() {
  local item program programs=() packages=()
  for item; do
    program=${item%:*}
    if [[ -n $program ]]; then
      if have "$program"; then continue; fi
      programs+=("$program")
    elif ! have apt-get || has_package "${item#:}"; then
      continue
    fi
    packages+=("${item#*:}")
  done
  if ((${#packages[@]} == 0)); then return; fi
  have apt-get || fail "please install these, and put them on PATH: ${programs[*]}"
  apt_install "${packages[@]}"
}

need_compiler() {
  need cmake ninja:ninja-build "${CXX:-c++}:g++" :libfmt-dev :libstb-dev \
    :libutfcpp-dev "$@"
}

need_node() {
  need node:nodejs npm
  local version
  version=$(node -p 'process.versions.node')
  ((${version%%.*} >= OLDEST_NODE)) ||
    fail "Node.js $version is too old; put version $OLDEST_NODE or later on PATH"
}

need_node_modules() {
  need_node
  in_turn install install_node_modules
}

install_node_modules() {
  local stamp=node_modules/.installed-from
  if cmp -s package-lock.json "$stamp"; then return; fi
  say "Installing the npm packages of package-lock.json into node_modules/"
  npm ci --ignore-scripts --no-audit --no-fund
  cp package-lock.json "$stamp"
}

# Ubuntu's Chromium is a snap, which cannot open the tests' files; there Playwright brings its own.
need_chromium() {
  need_node_modules
  local browser
  for browser in "${SUDOKU_CHROMIUM-}" chromium-headless-shell chromium google-chrome; do
    if have "$browser"; then return; fi
  done
  if ! grep -qsx 'ID=ubuntu' /etc/os-release; then
    need chromium-headless-shell
  elif [[ ! -e node_modules/.has-chromium ]]; then
    say "Installing Playwright's Chromium and its libraries"
    npx playwright install --with-deps --only-shell chromium
    touch node_modules/.has-chromium
  fi
}

# install_conda_packages FOLDER PACKAGE...: fails if there is no conda, or none can.
install_conda_packages() {
  local folder=$1 conda
  shift
  if [[ -e $folder/.installed ]]; then return; fi
  for conda in micromamba mamba conda; do
    have "$conda" || continue
    say "Installing from conda-forge into $folder: $*"
    rm -rf "$folder" # what an interrupted run left
    if "$conda" create --yes --quiet --prefix "$folder" \
      --override-channels --channel conda-forge "$@"; then
      touch "$folder/.installed"
      return
    fi
    say "$conda could not install them"
  done
  return 1
}

# Puts em++ on PATH. Call it in a subshell: conda-forge's folder also holds a Node.js and a clang.
use_emscripten() {
  if ! have em++; then
    if in_turn emscripten install_conda_packages "$EMSCRIPTEN_PREFIX" \
      "emscripten=$EMSCRIPTEN_VERSION"; then
      PATH=$EMSCRIPTEN_PREFIX/bin:$PATH
    else
      need em++:emscripten
    fi
  fi
  # Debian's Emscripten finds its JavaScript modules only there.
  export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs
}
