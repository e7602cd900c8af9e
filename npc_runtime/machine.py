"""Fitting the models' work to this machine."""

import ctypes
import os
import platform
import sys
import threading
from pathlib import Path

import psutil
from platformdirs import user_cache_path

# Writing is bound by memory bandwidth, so more threads than this add nothing.
_MOST_THREADS = 8
_WORKER_NICENESS = 10
_M_ARENA_MAX = -8


def model_threads() -> int:
    """One thread a physical core, leaving one for the game where there are more than four."""
    cores = psutil.cpu_count(logical=False) or 1
    allowed = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    cores = min(max(cores, 2), allowed)
    return min(cores - 1 if cores > 4 else cores, _MOST_THREADS)


def give_way_to_frames() -> None:
    """Lower this thread's priority. Only on Linux does niceness belong to a thread."""
    if sys.platform == "linux":
        thread = threading.get_native_id()
        niceness = max(os.getpriority(os.PRIO_PROCESS, thread), _WORKER_NICENESS)
        os.setpriority(os.PRIO_PROCESS, thread, niceness)


def share_freed_memory() -> None:
    """glibc gives each thread a heap and keeps what is freed in it: about 600 MB over all ours."""
    if platform.libc_ver()[0] == "glibc" and "MALLOC_ARENA_MAX" not in os.environ:
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def cache_folder() -> Path:
    """Where indexes, audio and prompts are kept. All of it can be deleted at any time."""
    return Path(os.environ.get("NPC_CACHE") or user_cache_path("npc-runtime", appauthor=False))
