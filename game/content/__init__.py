"""Finds, loads and checks cases."""

from game.content.check import Report, check_case
from game.content.folders import content_root, find_case
from game.content.loader import load_case

__all__ = ["Report", "check_case", "content_root", "find_case", "load_case"]
