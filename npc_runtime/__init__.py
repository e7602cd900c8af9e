"""Talking characters for games: offline, in process, and true to the author's facts."""

import os

# Both are read once, when the libraries are first imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ.setdefault("OMP_WAIT_POLICY", "passive")
