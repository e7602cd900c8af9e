@echo off
rem Double-click to play. The first run fetches uv, a Python and the game's packages into
rem .launcher, beside this folder. It needs no compiler and changes nothing else.
setlocal
cd /d "%~dp0.."
set "UV_UNMANAGED_INSTALL=%CD%\.launcher\uv"
set "UV_PYTHON_INSTALL_DIR=%CD%\.launcher\python"
set "UV_CACHE_DIR=%CD%\.launcher\cache"

rem The Python no longer starts once the folder has been moved.
if exist .launcher\installed .launcher\game\Scripts\python.exe -c "" 2>nul && goto play
del .launcher\installed 2>nul
if not exist .launcher\uv\uv.exe powershell -NoProfile -ExecutionPolicy ByPass -c "irm https://astral.sh/uv/0.14.0/install.ps1 | iex"
.launcher\uv\uv.exe venv --clear --managed-python --python cpython-3.11-windows-x86_64-none .launcher\game || goto failed
rem The maker of llama-cpp-python keeps its ready-built wheels in an index of its own.
.launcher\uv\uv.exe pip install --python .launcher\game --only-binary llama-cpp-python --extra-index-url https://abetlen.github.io/llama-cpp-python/whl/cpu . || goto failed
type nul > .launcher\installed

:play
.launcher\game\Scripts\nine-candles.exe %* || goto failed
exit /b 0

:failed
echo The game could not be installed or run; the reason is above. Run this again to retry.
pause
exit /b 1
