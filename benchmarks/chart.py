"""The chart of first audio, from the turns that `npc bench --json` and pipecat_peer.py wrote.

python -m benchmarks.chart bench.json docs/images/first_audio.svg
"""

import argparse
import math
from collections.abc import Iterator
from html import escape
from pathlib import Path

from npc_runtime.bench.figures import Results, Timed, median, ms, p95

WIDTH, MARGIN, LEFT, LONGEST_BAR = 760, 24, 236, 340
ROW, BAR = 26, 16
INK, FAINT, OURS, THEIRS = "#1f2328", "#59636e", "#c2570c", "#9aa4af"
NAME = "npc_runtime"

Bar = tuple[str, list[Timed], str]


def groups(results: Results) -> Iterator[tuple[str, list[Bar]]]:
    runs = results.runs
    for way, theirs in (("typed", "typed"), ("pasted", "typed"), ("spoken", "spoken")):
        if ours := runs.get(way):
            written = [turn for turn in ours if turn.model_first]
            bars = [
                (NAME, ours, OURS),
                (f"model speaks first ({len(written)} of {len(ours)})", written, OURS),
                ("Ordinary integration", runs.get(f"baseline {theirs}", []), THEIRS),
                ("Pipecat", runs.get(f"pipecat {way}", []), THEIRS),
            ]
            yield way.capitalize(), [bar for bar in bars if bar[1]]


def chart(results: Results) -> str:
    grouped = list(groups(results))
    times = [f(turns) for _, bars in grouped for _, turns, _ in bars for f in (median, p95)]
    longest = max(filter(math.isfinite, times), default=1.0)

    def reach(seconds: float) -> float:
        return round(LEFT + max(min(seconds / longest, 1) * LONGEST_BAR, 2), 1)

    title = "Time to the first audio of a reply"
    parts = [
        _text(MARGIN, 34, title, 'font-size="18" font-weight="600"'),
        _text(MARGIN, 55, "Bars are medians; lines reach the 95th percentile.", f'fill="{FAINT}"'),
    ]
    y = 62
    for way, bars in grouped:
        parts.append(_text(MARGIN, y := y + ROW + 6, way, 'font-size="14" font-weight="600"'))
        for label, turns, colour in bars:
            y += ROW
            middle, slow = reach(median(turns)), reach(p95(turns))
            parts += [
                _text(LEFT - 10, y, label, 'text-anchor="end"'),
                f'<path d="M{LEFT} {y - 4}H{middle}" stroke="{colour}" stroke-width="{BAR}"/>',
                f'<path d="M{middle} {y - 4}H{slow}m0 -4v8" stroke="{colour}" fill="none"/>',
                _text(WIDTH - 110, y, ms(median(turns)), 'text-anchor="end" font-weight="600"'),
                _text(WIDTH - MARGIN, y, ms(p95(turns)), f'text-anchor="end" fill="{FAINT}"'),
            ]
    for x, heading in ((WIDTH - 110, "median"), (WIDTH - MARGIN, "p95")):
        parts.append(_text(x, 94, heading, f'text-anchor="end" fill="{FAINT}"'))
    parts.append(_text(MARGIN, y + 38, results.setting, f'font-size="12" fill="{FAINT}"'))
    height = y + 58
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" '
            f'width="{WIDTH}" role="img" font-family="sans-serif" font-size="13" fill="{INK}">',
            f"<title>{title}</title>",
            f'<rect width="{WIDTH}" height="{height}" rx="8" fill="#fff"/>',
            *parts,
            "</svg>\n",
        ]
    )


def _text(x: float, y: float, text: str, attributes: str) -> str:
    return f'<text x="{x}" y="{y}" {attributes}>{escape(text)}</text>'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("results", type=Path)
    parser.add_argument("svg", type=Path)
    options = parser.parse_args()
    results = Results.model_validate_json(options.results.read_bytes())
    options.svg.write_text(chart(results), encoding="utf-8")


if __name__ == "__main__":
    main()
