#!/usr/bin/env bash
# Installs what the tests need, then runs the linters and the tests. Arguments go to pytest; PYTHON picks the interpreter.
set -euo pipefail
cd "$(dirname "$0")/.."
python=${PYTHON:-python3}

if ! command -v npm >/dev/null; then
  echo "The site's tests need Node.js 26 with npm, which is not on PATH." >&2
  exit 1
fi

if command -v apt-get >/dev/null; then
  missing=()
  for package in chromium fonts-noto-core fonts-noto-cjk; do
    dpkg-query --show --showformat='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  command -v git >/dev/null || missing+=(git)
  if ((${#missing[@]})); then
    as_root=()
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >/dev/null
  fi
fi

[ -x .venv/bin/python ] || "$python" -m venv .venv
export PATH="$PWD/.venv/bin:$PATH"
python -m pip install --quiet --editable '.[dev]'

ruff check .
ruff format --check .
mypy
lint-imports
pytest --numprocesses auto --maxprocesses 4 --dist loadfile "$@"
