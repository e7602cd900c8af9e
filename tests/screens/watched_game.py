"""The `nine-candles` command, reporting on standard output what its window shows."""

import json

from game import cli
from game.screens.app import App

frame = App.frame
last = None


def reporting(app, elapsed):
    global last
    frame(app, elapsed)
    slips = app.screen.transcript.slips if hasattr(app.screen, "transcript") else []
    status = app.talk.status
    seen = {
        "controls": {
            name: app.gui.canvas.to_window(control.rect).center
            for name, control in app.gui.controls.items()
        },
        "slips": [(slip.kind, slip.words.text) for slip in slips],
        "ready": bool(status.chat and status.can_hear and app.talk.is_ready("barnaby")),
        "busy": app.speech.busy,
        "listening": app.speech.listening,
    }
    if seen != last:
        last = seen
        print(json.dumps(seen), flush=True)


App.frame = reporting
cli.main()
