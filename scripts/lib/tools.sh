# Sourced by the scripts. Each `need_*` installs what is missing, into the user's cache folder where it can.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TOOLS=${HENCHMAN_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/henchman}/tools
export PATH="$TOOLS/bin:$PATH:$HOME/.cargo/bin"
WASM=wasm32-unknown-unknown

say() { printf '\n==> %s\n' "$*"; }
fail() { printf '%s\n' "$*" >&2; exit 1; }
have() { command -v "$1" > /dev/null; }

conda_install() {
  say "Installing $* into $TOOLS"
  if [[ -d $TOOLS/conda-meta ]]; then
    micromamba install --yes --quiet --prefix "$TOOLS" --channel conda-forge "$@"
  else
    # micromamba refuses a folder that it did not make, and what cargo put there is installed again below.
    rm -rf "$TOOLS"
    micromamba create --yes --quiet --prefix "$TOOLS" --channel conda-forge "$@"
  fi
  hash -r
}

apt_install() {
  have apt-get || fail "Please install $*, then run this again."
  say "Installing $* with apt-get"
  local sudo=
  [[ $(id -u) == 0 ]] || sudo=sudo
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "$@" > /dev/null
}

have_wasm_target() { have rustc && [[ -d $(rustc --print target-libdir --target $WASM) ]]; }

need_rust() {
  have cc || apt_install build-essential
  if ! have_wasm_target; then
    if have micromamba; then
      conda_install rust=1.96.0 rust-std-$WASM=1.96.0 trunk=0.21.14 binaryen=121
    elif have rustup; then
      say "Adding Rust's WebAssembly target"
      rustup target add $WASM
    else
      fail "Please install Rust with rustup, or install micromamba, then run this again."
    fi
  fi
  if ! have trunk; then
    say "Building Trunk into $TOOLS, which takes some minutes"
    cargo install trunk --version 0.21.14 --locked --root "$TOOLS"
  fi
  # With wasm-opt at hand, wasm-bindgen is all that Trunk would still have to download.
  if have wasm-opt; then
    local version
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
    if [[ $(wasm-bindgen --version 2> /dev/null) != "wasm-bindgen $version" ]]; then
      say "Building wasm-bindgen $version into $TOOLS, which takes some minutes"
      cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --force --root "$TOOLS"
    fi
  fi
}

need_lints() {
  if ! { cargo fmt --version && cargo clippy --version; } > /dev/null 2>&1; then
    say "Adding rustfmt and clippy"
    rustup component add rustfmt clippy
  fi
}

need_node() {
  if have node && have npm && (($(node -p 'parseInt(process.versions.node)') >= 20)); then return; fi
  have micromamba || fail "Please install Node.js 20 or later, then run this again."
  conda_install 'nodejs>=20'
}

need_packages() {
  need_node
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    say "Installing the JavaScript tools"
    npm ci --no-audit --no-fund
  fi
}

# Whether scripts/lib/browsers.js finds this engine.
have_browser() { node --input-type=module -e "(await import('./scripts/lib/browsers.js')).$1()" 2> /dev/null; }

need_chromium() { have_browser chromiumOptions || apt_install chromium; }

need_other_engines() {
  have_browser firefox || apt_install firefox-esr
  { have_browser webkitDriver && have xvfb-run && have xauth; } || apt_install webkit2gtk-driver xvfb xauth
}
