"""What a case's `art` folder says about its pictures and sounds, and the drawing of a scene."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from pygame import FRect

from game.content.scenery import PRESENTATION, Layout, Presentation, Stand
from game.ui import effects, paper
from game.ui.art import Art
from game.ui.canvas import WHOLE, Canvas
from game.ui.portrait import fetch_portrait, silhouette
from game.ui.theme import SLATE
from npc_authoring import Authored, ContentError, Document, Problem, Variables

FIGURE = (200, 420)

Record = TypeVar("Record", bound=Authored)


class Stage:
    def __init__(self, files: Mapping[str, Path], canvas: Canvas) -> None:
        self.art = Art(files, canvas)
        self.problems: list[Problem] = []
        self.presentation = self._read(PRESENTATION, Presentation)
        self._layouts: dict[str, Layout] = {}

    def layout(self, name: str) -> Layout:
        if name not in self._layouts:
            self._layouts[name] = self._read(name, Layout)
        return self._layouts[name]

    def picture(self, name: str, now: float) -> None:
        self._scene(f"screens/{name}", f"screens/{name}", now)

    def behind_people(self, room: str, values: Variables, now: float) -> None:
        self._scene(f"rooms/{room}/back", f"rooms/{room}", now)
        for layer, when in self.layout(f"rooms/{room}").layers.items():
            if when.holds(values):
                self.art.draw(f"rooms/{room}/{layer}", WHOLE)

    def before_people(self, room: str) -> None:
        self.art.draw(f"rooms/{room}/front", WHOLE)

    def out_of_focus(self, room: str) -> None:
        if sprite := self.art.blurred(_layers(room), WHOLE.size):
            sprite.draw(self.art.canvas, WHOLE.topleft)

    def fetch(self, room: str, people: list[str]) -> None:
        """Load ahead what a visit to a room needs, and the first sight of each person in it."""
        for layer in _layers(room):
            self.art.sprite(layer, WHOLE.size, wait=False)
        self.art.blurred(_layers(room), WHOLE.size, wait=False)
        for person in people:
            fetch_portrait(self.art, person, resting=True)

    def figure(self, person: str, rect: FRect) -> None:
        canvas = self.art.canvas
        underfoot = paper.pool(round(rect.w * 1.05), canvas.scale)
        canvas.centred(underfoot, (rect.centerx, rect.bottom - rect.h * 0.025))
        if not self.art.draw(f"figures/{person}", rect):
            canvas.stamp(silhouette(round(rect.w), round(rect.h), canvas.scale), rect.topleft)

    def stands(self, room: str, people: list[str], cast: list[str]) -> dict[str, FRect]:
        """Where the room has a place for the whole cast, each keeps their own."""
        stands = self.layout(f"rooms/{room}").stands
        if len(stands) >= len(cast):
            return {person: _rect(stands[cast.index(person)]) for person in people}
        if len(stands) < len(people):
            apart = WHOLE.w / (len(people) + 1)
            stands = tuple(Stand(x=apart * (n + 1), y=620, scale=0.9) for n in range(len(people)))
        return {person: _rect(stand) for person, stand in zip(people, stands, strict=False)}

    def _scene(self, picture: str, layout: str, now: float) -> None:
        canvas = self.art.canvas
        if not self.art.draw(picture, WHOLE):
            canvas.stamp(paper.shade(canvas.view.size, (60, 220, 40), False, SLATE), (0, 0))
            return
        for pane in self.layout(layout).rain:
            effects.rain(canvas, FRect(pane), now)
        for flame in self.layout(layout).flames:
            effects.flame(canvas, (flame.x, flame.y), flame.size, now)

    def _read(self, name: str, model: type[Record]) -> Record:
        path = self.art.files.get(f"{name}.yaml")
        try:
            return Document.read(path).validate(model) if path else model()
        except ContentError as error:
            self.problems += error.problems
            return model()


def _layers(room: str) -> tuple[str, str]:
    return f"rooms/{room}/back", f"rooms/{room}/front"


def _rect(stand: Stand) -> FRect:
    width, height = FIGURE[0] * stand.scale, FIGURE[1] * stand.scale
    return FRect(stand.x - width / 2, stand.y - height, width, height)
