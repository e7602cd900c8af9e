"""Buying, selling and haggling."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules import Reading
from game.rules.views import Chip, Trade, Ware
from game.ui import widgets
from game.ui.flow import Flow
from game.ui.theme import AMBER, ASIDE, BODY, SMALL

if TYPE_CHECKING:
    from game.screens.app import App

ROW = 72
NOTE = SMALL.sized(15)


class Stall:
    def __init__(self, app: App) -> None:
        self.app, self.gui = app, app.gui
        self._offers: dict[str, int] = {}

    def draw(self, trade: Trade, flow: Flow) -> None:
        if trade.closed or not trade.wares:
            flow.text(trade.closed or "There is nothing left to trade.", ASIDE)
            return
        for ware in trade.wares:
            height = 28 + self.gui.wrap(ware.text, 270, NOTE).height
            self._ware(ware, flow.take(max(ROW, round(height)), gap=4))
            flow.rule(3)

    def _ware(self, ware: Ware, row: FRect) -> None:
        gui, amount = self.gui, self.app.case.script.currency.amount
        self.app.stage.art.draw(f"clues/{ware.picture}", FRect(row.topleft, (96, ROW)), wait=False)
        gui.write(ware.name, FRect(row.x + 100, row.y, 260, 26), BODY.tinted(AMBER))
        gui.write(ware.text, FRect(row.x + 100, row.y + 26, 270, row.h - 26), NOTE, down=0)
        deal = f"{'Sell' if ware.selling else 'Buy'} for {amount(ware.price)}"
        say = partial(self._say, ware.reading)
        haggles = not ware.selling and ware.price > 1
        top = row.y + (0 if haggles else 19)
        right = row.right - 300
        widgets.button(
            gui, deal, FRect(right, top, 300, 34), say, widgets.DEED, id=f"deal {ware.id}"
        )
        if not haggles:
            return
        offer = min(self._offers.get(ware.id, ware.price // 2), ware.price - 1)

        def step(way: int) -> None:
            self._offers[ware.id] = min(max(offer + way, 1), ware.price - 1)

        dial = FRect(right, row.y + 38, 170, 34)
        widgets.stepper(gui, f"Offer for {ware.name}", dial, amount(offer), step)
        make = partial(self._say, ware.offer(offer))
        place = FRect(dial.right + 6, dial.y, 124, dial.h)
        widgets.button(gui, "Haggle", place, make, widgets.CHIP, id=f"offer {ware.id}")

    def _say(self, reading: Reading) -> None:
        self.app.talk.chip(Chip(reading.text, "action", reading))
