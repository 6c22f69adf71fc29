#!/usr/bin/env bash
# Installs what the adapters in fixtures/adapters need beyond Go, Rust and a C compiler. Run it as root on Debian.
set -euo pipefail

readonly DOTNET_PREFIX=/opt/dotnet-sdk

packages=()
command -v ruby >/dev/null || packages+=(ruby)
command -v php >/dev/null || packages+=(php-cli)
[ -e /usr/include/jansson.h ] || packages+=(libjansson-dev)

if [ ${#packages[@]} -gt 0 ]; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq -y -o DPkg::Lock::Timeout=300 --no-install-recommends \
    "${packages[@]}"
fi

# Debian has no .NET SDK.
if ! command -v dotnet >/dev/null; then
  if ! command -v micromamba >/dev/null; then
    echo "The C# adapter needs the .NET 10 SDK. Install it, or install micromamba and run this again." >&2
    exit 1
  fi
  micromamba create --quiet --yes --prefix "$DOTNET_PREFIX" --override-channels --channel conda-forge dotnet-sdk=10
  ln -sf "$DOTNET_PREFIX/lib/dotnet/dotnet" /usr/local/bin/dotnet
fi
