#!/usr/bin/env bash
# Runs tests with a Windows Python under Wine. It needs wine, micromamba, and Python with pip.
#
#     scripts/test_under_wine.sh                      the storage, mods, command-line and Pilot tests
#     scripts/test_under_wine.sh tests/storage -x     any paths and flags of pytest
#
# The downloads and the Wine prefix are kept in GAH_WINE, by default ~/.cache/gah-wine.
set -euo pipefail
cd "$(dirname "$0")/.."

for program in wine micromamba python3; do
    if ! command -v "$program" >/dev/null; then
        echo "This needs $program on the path." >&2
        exit 1
    fi
done
if (($# == 0)); then
    set -- tests/storage tests/packs tests/cli tests/tui tests/test_{folders,shell,windows}.py \
        --ignore tests/tui/friends/test_hosting.py # asyncssh needs a DLL that Wine 8 lacks
fi

cache=$(realpath -m "${GAH_WINE:-${XDG_CACHE_HOME:-$HOME/.cache}/gah-wine}")
windows=$cache/python
version=3.11 # later ones call functions that Wine 8 lacks
mkdir -p "$cache"

# With Wine's own C runtime two holders get the same lock, so Python's copy of the real one is used.
export WINEPREFIX=$cache/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=;ucrtbase=n,b'
export LC_ALL=C.UTF-8
unset PYTHONUTF8 PYTHONIOENCODING # they would hide Windows' code page

# Under Wine, Python can only start with pipes for all three streams.
piped() {
    wine "$@" < <(:) 2>&1 | cat
}

if [[ ! -e $windows/python.exe ]]; then
    micromamba create --quiet --yes --prefix "$windows" --platform win-64 \
        --override-channels --channel conda-forge "python=$version"
fi

if [[ ! -e $WINEPREFIX/ready ]]; then
    piped wineboot --init
    piped winecfg -v win10
    touch "$WINEPREFIX/ready"
fi

# pip goes by this system's markers, so it would miss colorama, which pytest needs on Windows.
# A later jsonschema needs a DLL that Wine 8 lacks.
requirements=$(python3 - <<'PYTHON'
import tomllib

with open("pyproject.toml", "rb") as file:
    project = tomllib.load(file)["project"]
for_wine = ["colorama", "jsonschema<4.18"]
print(*project["dependencies"], *project["optional-dependencies"]["dev"], *for_wine, sep="\n")
PYTHON
)
if ! cmp --silent - "$cache/requirements.txt" <<<"$requirements"; then
    rm -rf "$windows/Lib/site-packages" "$cache/requirements.txt"
    python3 -m pip install --quiet --no-compile --no-warn-conflicts --target "$windows/Lib/site-packages" \
        --platform win_amd64 --python-version "$version" --only-binary :all: \
        --requirement <(echo "$requirements")
    echo "$requirements" >"$cache/requirements.txt"
fi

# Each time, since the last run may have been of another checkout.
piped "$windows/python.exe" -m pip --isolated install -qq --disable-pip-version-check \
    --no-index --no-deps --no-build-isolation --no-warn-script-location --editable .
piped "$windows/python.exe" -m pytest "$@"
