"""One reply on its way to the player. The subtitles follow the audio, and so does the notebook."""

from collections import deque
from collections.abc import Iterator

from game.rules import Game
from game.talk.views import Event, Happened, Subtitle
from npc_runtime import Agent, Audio, Headset, Sentence


class Reply:
    def __init__(self, game: Game, agent: Agent, turn: int, *, logged: bool = True) -> None:
        self.agent, self.turn = agent, turn
        self.is_written = False
        """Whether the runtime has sent all of it."""
        self.has_begun = False
        self.is_skipped = False
        """Whether the player would sooner read the rest than hear it."""
        self.is_mid_fact = self.is_mid_testimony = False
        self._game, self._logged = game, logged
        self._unshown: deque[tuple[Sentence, Audio | None]] = deque()
        self._unlogged: list[Sentence] = []

    def add(self, event: Sentence | Audio) -> None:
        """A voiced sentence is followed at once by its audio."""
        if isinstance(event, Sentence):
            self._unshown.append((event, None))
        else:
            self._unshown[-1] = (self._unshown[-1][0], event)

    @property
    def is_shown(self) -> bool:
        return self.is_written and not self._unshown

    def follow(self, headset: Headset) -> Iterator[Event]:
        """Show each sentence that the voice has reached."""
        person = self.agent.id
        while self._unshown and self._is_due(headset):
            sentence, audio = self._unshown.popleft()
            self.has_begun = True
            sealed = sentence.source == "authored" and self._game.is_sealed(person, sentence.fact)
            yield Subtitle(person, sentence.text, sealed, audio.clip.seconds if audio else None)
            self._unlogged.append(sentence)
            whole = bool(sentence.fact and self._is_whole(sentence.fact))
            self.is_mid_fact = sentence.source == "authored" and bool(sentence.fact) and not whole
            self.is_mid_testimony = sealed and not whole
            if whole:
                yield from self.log(sentence.fact)
        if self.is_skipped:
            headset.skip()

    def log(self, fact: str | None = None) -> Iterator[Event]:
        """Tell the rules what was heard. A line that was cut short is no testimony."""
        words, self._unlogged = " ".join(sentence.text for sentence in self._unlogged), []
        if words and self._logged:
            yield from map(Happened, self._game.heard(self.agent.id, words, fact))

    def _is_due(self, headset: Headset) -> bool:
        if headset.sounding:
            return any(audio and audio.clip is headset.sounding.clip for _, audio in self._unshown)
        sentence, audio = self._unshown[0]
        return not headset.busy and (audio is not None or not sentence.voiced)

    def _is_whole(self, fact: str) -> bool:
        facts = self.agent.facts
        said = " ".join(sentence.text for sentence in self._unlogged if sentence.fact == fact)
        return fact in facts and said in facts.get(fact).spoken
