"""Small line drawings, each on a grid of 24."""

from functools import lru_cache

from pygame import Surface

from game.ui.paper import vector
from game.ui.theme import Colour

OUTLINES = {
    "back": "M15 5l-7 7l7 7",
    "next": "M9 5l7 7l-7 7",
    "close": "M6 6l12 12M18 6L6 18",
    "tick": "M5 13l5 5l9-12",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "map": "M3 6l6-2l6 2l6-2v14l-6 2l-6-2l-6 2zM9 4v14M15 6v14",
    "book": "M12 7C10 5 6 4.5 3 5v13c3-.5 7 0 9 2c2-2 6-2.5 9-2V5c-3-.5-7 0-9 2v13",
    "lens": "M10 3.5a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13M15 15l6 6",
    "speech": "M4 5h16v11h-9l-4 4v-4H4z",
    "microphone": "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 18v3",
    "scales": "M12 3v17M7 20h10M5 7h14M5 7l-3 7a3.5 3.5 0 0 0 6 0zM19 7l-3 7a3.5 3.5 0 0 0 6 0z",
    "coin": "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18M12 7v10M7 12h10",
    "clock": "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18M12 7v5l4 2",
    "lock": "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3M12 14.5v2",
    "quill": "M3 21L14 10M7 17C7 9 13 4 21 3c-1 8-6 14-14 14",
    "candle": "M12 2c2.5 3 2.5 5.5 0 6c-2.5-.5-2.5-3 0-6M9.5 11h5v9h-5zM6 21h12",
    "sound": "M4 10h3l5-4v12l-5-4H4zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
    "bag": "M4 9h16v11H4zM9 9V6a1.5 1.5 0 0 1 1.5-1.5h3A1.5 1.5 0 0 1 15 6v3M4 14h16",
    "spark": "M12 3l2 7l7 2l-7 2l-2 7l-2-7l-7-2l7-2z",
}


@lru_cache(maxsize=128)
def icon(name: str, size: float, colour: Colour, scale: float) -> Surface:
    body = (
        f'<path transform="scale({size / 24})" d="{OUTLINES[name]}" fill="none" '
        f'stroke="rgb{colour}" stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round"/>'
    )
    return vector(body, size, size, scale)
