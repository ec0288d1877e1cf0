#!/bin/sh
# Runs uv on this project. With no uv on the PATH, installs one into .tools with pip.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
uv=$(command -v uv || echo "$root/.tools/bin/uv")

if [ ! -x "$uv" ]; then
  python=$(command -v python3 || command -v python) || {
    echo "cowcards needs Python 3.11 or later: https://www.python.org/downloads/" >&2
    exit 1
  }
  echo "Setting up. This takes a minute, the first time only." >&2
  # Some systems ship Python without pip, and others without venv.
  "$python" -m pip install --quiet --disable-pip-version-check --target "$root/.tools" uv >&2 ||
    { "$python" -m venv --clear "$root/.tools" && "$root/.tools/bin/pip" install --quiet uv >&2; } || {
    echo "Can't install uv. Install Python's pip (Debian: apt install python3-pip) and try again." >&2
    exit 1
  }
fi
exec "$uv" --project "$root" "$@"
