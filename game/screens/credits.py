"""Whose work the game stands on."""

from pygame import FRect

from game.screens.screen import Overlay
from game.ui.flow import scrolling
from game.ui.theme import BODY, LABEL

PANEL = FRect(240, 30, 800, 660)
CREDITS = {
    "The game": "Story, pictures, music and code were made for this project. MIT licence.",
    "Type": "Vollkorn by Friedrich Althausen, EB Garamond by Georg Duffner and OpenDyslexic by "
    "Abbie Gonzalez, each under the SIL Open Font License.",
    "Words": "SmolLM2 by Hugging Face or Qwen3 by Alibaba Cloud, run by llama.cpp. MiniLM models "
    "from Sentence Transformers find and check what is said.",
    "Voices and hearing": "Piper and its voices, with eSpeak NG. Whisper by OpenAI, run by "
    "faster-whisper and CTranslate2. Silero VAD.",
    "Built with": "Python, pygame-ce and SDL, ONNX Runtime, NumPy, Chroma, pydantic, PortAudio.",
    "Your words": "Everything that you type or say stays on this machine.",
}


class Credits(Overlay):
    def draw(self) -> None:
        inside = self.panel("Credits", PANEL)
        self.close_button(PANEL)
        with scrolling(self.gui, "credits", inside.inflate(-40, -16).move(8, 0)) as flow:
            for heading, names in CREDITS.items():
                flow.text(heading, LABEL, gap=4, align="centre")
                flow.text(names, BODY, gap=24, align="centre")
