"""A character in conversation: its file, variables, turns, events and snapshots."""
