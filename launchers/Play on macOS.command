#!/bin/sh
# Double-click to play. The first run fetches uv, a Python and the game's packages into
# .launcher, beside this folder. It needs no compiler and changes nothing else.
set -eu
cd "$(dirname "$0")/.."
home="$PWD/.launcher"
export UV_PYTHON_INSTALL_DIR="$home/python" UV_CACHE_DIR="$home/cache"

# The Python link dangles once the folder has been moved.
if [ ! -f "$home/installed" ] || [ ! -x "$home/game/bin/python" ]; then
    rm -f "$home/installed"
    trap 'echo "The game could not be installed; the reason is above. Run this again to retry."' EXIT
    if [ ! -x "$home/uv/uv" ]; then
        curl -LsSf https://astral.sh/uv/0.14.0/install.sh | env UV_UNMANAGED_INSTALL="$home/uv" sh
    fi
    build=cpu
    if [ "$(uname -sm)" = "Darwin arm64" ]; then build=metal; fi
    "$home/uv/uv" venv --clear --managed-python --python 3.11 "$home/game"
    # The maker of llama-cpp-python keeps its ready-built wheels in an index of its own.
    "$home/uv/uv" pip install --python "$home/game" --only-binary llama-cpp-python \
        --extra-index-url "https://abetlen.github.io/llama-cpp-python/whl/$build" .
    touch "$home/installed"
fi
exec "$home/game/bin/nine-candles" "$@"
