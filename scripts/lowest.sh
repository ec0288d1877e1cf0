#!/bin/sh
# Installs the lowest versions that pyproject.toml allows, with the core uncompiled, and tries them.
set -eu
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# From a copy, so that no compiled core is picked up from an earlier build.
mkdir "$work/source"
git ls-files src pyproject.toml setup.py README.md LICENSE | tar -cT - | tar -xC "$work/source"
sh scripts/uv.sh venv --quiet --python 3.11 "$work/venv"
COWCARDS_CORE=python sh scripts/uv.sh pip install --python "$work/venv" --no-compile-bytecode \
  --resolution lowest-direct --all-extras --requirements "$work/source/pyproject.toml" "$work/source"
"$work/venv/bin/python" scripts/smoke.py
