"""F3: what the runtime did with the latest line."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect, Surface

from game.talk import GraphNode, Inspection
from game.ui import paper
from game.ui.flow import Flow, scrolling
from game.ui.gui import Gui
from game.ui.theme import AMBER, BODY, CREAM, EMBER, LABEL, MIST, SEPIA

PANEL = FRect(8, 62, 524, 650)
GRAPH = FRect(20, 106, 226, 594)
ARCS = 34
TEXT = BODY.sized(14)


def draw(gui: Gui, seen: Inspection) -> None:
    look = gui.look
    # An instrument with a great deal to show keeps its own size.
    gui.look = look._replace(zoom=1)
    gui.sheet(paper.TRAY._replace(opacity=0.98), PANEL)
    title = f"Inspector · {seen.person or 'nobody yet'} · F3 closes"
    gui.write(title, FRect(PANEL.x + 16, PANEL.y + 10, PANEL.w - 32, 26), LABEL)
    _graph(gui, seen.nodes)
    with scrolling(gui, "inspector", FRect(262, GRAPH.y, 266, GRAPH.h)) as flow:
        choice = {"move": seen.move, "fact": seen.fact, "candidates": ", ".join(seen.candidates)}
        _table(flow, "Choice", {name: value for name, value in choice.items() if value})
        _table(flow, "Classification", seen.classification)
        _table(flow, "Timings", {name: f"{ms:.0f} ms" for name, ms in seen.timings.items()})
        flow.text("Rejected sentences", LABEL.sized(11), gap=2)
        for sentence, why in seen.rejected:
            flow.text(f"“{sentence}”", TEXT.tinted(EMBER), gap=0)
            flow.text(why, TEXT.tinted(MIST))
        flow.take(6)
        _table(flow, "Variables", seen.variables)
    gui.look = look


def _table(flow: Flow, title: str, rows: dict[str, str]) -> None:
    flow.text(title, LABEL.sized(11), gap=2)
    for name, value in rows.items():
        flow.text(f"{name}: {value}", TEXT, gap=1)
    flow.take(6)


def _graph(gui: Gui, nodes: Sequence[GraphNode]) -> None:
    if not nodes:
        return
    pitch = min(58, int(GRAPH.h / len(nodes)))
    rows = {node.name: row for row, node in enumerate(nodes)}
    edges = tuple((rows[n.name], rows[to]) for n in nodes for to in n.exits if to in rows)
    gui.canvas.stamp(_arcs(edges, pitch, gui.canvas.scale), GRAPH.topleft)
    for row, node in enumerate(nodes):
        box = FRect(GRAPH.x + ARCS, GRAPH.y + row * pitch, GRAPH.w - ARCS, pitch * 0.8)
        gui.sheet(
            paper.CHIP_LIT if node.active else paper.CHIP if node.visited else paper.WELL, box
        )
        colour = SEPIA if node.active else CREAM if node.visited else MIST
        timing = "" if node.ms is None else f" · {node.ms:.0f} ms"
        gui.write(f"{node.name}\n{node.kind}{timing}", box.inflate(-20, -2), TEXT.tinted(colour))
        if node.visited and not node.active:
            gui.icon("tick", (box.right - 14, box.y + 13), 14, AMBER)


@lru_cache(maxsize=4)
def _arcs(edges: tuple[tuple[int, int], ...], pitch: int, scale: float) -> Surface:
    paths = ""
    for start, end in edges:
        leave, arrive = (start + 0.55) * pitch, (end + 0.25) * pitch
        bulge = ARCS - min(ARCS + 6, 8 + 9 * abs(end - start))
        paths += f"M{ARCS} {leave}C{bulge} {leave} {bulge} {arrive} {ARCS} {arrive}m-5-3l5 3l-5 3"
    body = f'<path d="{paths}" fill="none" stroke="rgb{AMBER}" stroke-opacity=".7"/>'
    return paper.vector(body, ARCS, GRAPH.h, scale)
