#!/usr/bin/env bash
# Installs a JDK and Node.js on Ubuntu 22.04 or later, and links them from the folder given. Run it as root.
set -euo pipefail
tools=$1
mkdir -p "$tools"

# Empty where the assignment is not in Java.
version=@JDK@
jdk=/usr/lib/jvm/java-$version-openjdk-$(dpkg --print-architecture)
missing=()
[ -z "$version" ] || [ -x "$jdk/bin/javac" ] || missing+=("openjdk-$version-jdk-headless")
command -v curl >/dev/null || missing+=(curl ca-certificates)
if ((${#missing[@]})); then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
fi
if [ -n "$version" ]; then
  ln -sf "$jdk/bin/java" "$tools/java"
  "$tools/java" -version
fi

# Ubuntu's own Node.js is too old. An image that already has a new enough one keeps it.
if node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 1000 + +b < 20019 ? 1 : 0)' 2>/dev/null; then
  node=$(node -p process.execPath)
  [ "$node" -ef "$tools/node" ] || ln -sf "$node" "$tools/node"
else
  release=v22.22.0
  case $(uname -m) in
    aarch64) name=node-$release-linux-arm64 sha256=25ba95dfb96871fa2ef977f11f95ea90818c8fa15c0f2110771db08d4ba423be ;;
    *) name=node-$release-linux-x64 sha256=c33c39ed9c80deddde77c960d00119918b9e352426fd604ba41638d6526a4744 ;;
  esac
  archive=$(mktemp)
  curl -fsSL --retry 3 -o "$archive" "${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/$release/$name.tar.gz"
  echo "$sha256  $archive" | sha256sum --check
  tar -xzf "$archive" -C "$tools" --no-same-owner --strip-components=2 "$name/bin/node"
  rm "$archive"
fi
"$tools/node" --version
