#!/bin/sh
# Installs from conda-forge, into .cache, what the tests need and Debian lacks.
set -eu
cd "$(dirname "$0")/.."

create() {
  folder=$PWD/.cache/$1
  shift
  micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@"
}

[ -x .cache/qt6/lib/qt6/bin/qml ] || create qt6 qt6-main=6.10.2
[ -x .cache/python/bin/python ] || create python python=3.12 pygame=2.6.1 pymunk=7.1.0
[ -f .cache/windows/node.exe ] || create windows --platform win-64 nodejs=20.20.0
