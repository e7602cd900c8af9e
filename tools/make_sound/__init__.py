"""Synthesises every sound of the game from seeded noise and sine waves."""
