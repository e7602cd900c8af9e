"""The errors that the library raises on purpose. Each message says what to do about it."""


class NpcError(Exception):
    """Something the caller or the player can put right."""


class ModelError(NpcError):
    """A model is missing, damaged or cannot run here."""
