"""The prompt: first what never changes, so that it stays cached, and last what this turn adds."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from npc_runtime.agent.history import Exchange
from npc_runtime.agent.turn import Turn
from npc_runtime.engines.chat import ChatEngine, Message, Request
from npc_runtime.errors import NpcError
from npc_runtime.languages import base_language
from npc_runtime.reply import markers

_FREE_MANNER = "Stay in character. Answer in one or two short spoken sentences, with no narration."
_GROUNDED_MANNER = (
    "Stay in character. Answer what is said to you in one or two short, pointed sentences: "
    "a feeling, an opinion, a jest or a question. Tell of no events, people or places."
)
# They show the shape of a reply, and hold nothing that could pass for a fact.
_EXAMPLE_TURNS = (
    ("i walked all day to get here", "Then rest your feet, before you fall over."),
    ("youre not very bright are you", "Bright enough to see through you."),
    ("my old cat died, i cant stop crying", "That's a hard thing. I'm sorry for your loss."),
)
_TURNS_SHOWN = {True: 1, False: 4}
_SILENCE = "(Nobody has spoken. Speak first.)"


def example_sentences(turn: Turn) -> list[str]:
    """Lines in the prompt that are there to be imitated, and never recited."""
    character = turn.state.role.character
    return [*character.examples, *character.moods.values(), *(said for _, said in _EXAMPLE_TURNS)]


def word_for_word(turn: Turn, grounded: bool) -> tuple[Exchange, ...]:
    """The latest exchanges. A small model locks on to its own replies, so they are few."""
    wanted = turn.state.role.character.context.turns
    count = _TURNS_SHOWN[grounded] if wanted is None else wanted
    return turn.state.conversation.history[-count:] if count else ()


def _open_facts(turn: Turn) -> Callable[[str | None], bool]:
    """Tells whether what was said under a fact's or a passage's id may be shown to the model."""
    variables, lore = turn.variables, turn.state.lore
    unlocked = {fact.id for fact in turn.state.facts.unlocked(variables)}

    def is_open(id: str | None) -> bool:
        if id is None or id in unlocked or id.startswith(("self.", "memory.")):
            return True
        passages = (passage for passage in (lore.passages() if lore else ()) if passage.id == id)
        return any(passage.when is None or passage.when.holds(variables) for passage in passages)

    return is_open


@dataclass(frozen=True)
class Prompter:
    turn: Turn
    chat: ChatEngine
    grounded: bool
    system_prompt: str

    def request(self, context: Sequence[str] = (), opening: str = "") -> Request:
        """The prompt, with old turns dropped and then the line cut, until it and a reply fit."""
        turn, character = self.turn, self.turn.state.role.character
        lasting, recent = self._lasting(), self._recent()
        room = min(character.context.tokens, self.chat.context_tokens)
        sampling = character.sampling
        room -= min(sampling.max_tokens, room // 4)
        asides = [*self._mood(), *context]
        line = (turn.line if turn.input is None else turn.input) or _SILENCE
        while True:
            last = f"({' '.join(asides)})\n{line}" if asides else line
            messages = (*lasting, *recent, Message("user", last))
            if self.chat.count(messages, opening) <= room:
                break
            if recent:
                del recent[:2]
            elif len(line) > 1 and len(line) >= max(map(len, asides), default=0):
                line = line[: len(line) * 3 // 4]
            elif asides:
                asides.remove(max(asides, key=len))
            else:
                raise NpcError(
                    f"The persona of {character.name} does not fit in {room} tokens. "
                    "Shorten it, or raise context.tokens."
                )
        # A workflow may have several system prompts, and each keeps its own cache.
        digest = hashlib.sha256(self.system_prompt.encode()).hexdigest()[:8]
        return Request(f"{turn.state.id}/{digest}", messages, opening, len(lasting), sampling)

    def _lasting(self) -> list[Message]:
        character, language = self.turn.state.role.character, self.turn.state.language
        english = base_language(language) == "en"
        parts = [
            f"You are {character.name}. {character.persona}",
            character.world,
            self.turn.render(self.system_prompt),
            f"You sound like this: {' '.join(character.examples)}" if character.examples else "",
            _GROUNDED_MANNER if self.grounded else _FREE_MANNER,
            "" if english else f'Speak only the language whose code is "{language}".',
        ]
        messages = [Message("system", "\n".join(filter(None, parts)))]
        for asked, said in _EXAMPLE_TURNS if english and self.grounded else ():
            messages += [Message("user", asked), Message("assistant", said)]
        return messages

    def _recent(self) -> list[Message]:
        conversation, is_open = self.turn.state.conversation, _open_facts(self.turn)
        messages = []
        for exchange in word_for_word(self.turn, self.grounded):
            # A reply that gave a fact which has since been locked or retired is left out whole.
            if exchange.spoken and all(is_open(sentence.fact) for sentence in exchange.spoken):
                asked = exchange.line or _SILENCE
                messages += [Message("user", asked), Message("assistant", exchange.reply)]
        earlier = [
            f'They claimed: "{note.text}"' if note.by_player else f'You said: "{note.text}"'
            for note in conversation.summary
            if is_open(note.fact)
        ]
        # A checked character cannot build on the summary, so there it would only cost time.
        if earlier and messages and not self.grounded:
            messages[0] = Message("user", f"(Earlier: {' '.join(earlier)})\n{messages[0].text}")
        return messages

    def _mood(self) -> Iterable[str]:
        mood, moods = self.turn.state.mood, self.turn.state.role.character.moods
        if felt := sorted(mood.blend, key=mood.blend.__getitem__, reverse=True)[:2]:
            yield f"You feel {' and a little '.join(felt)}."
            if example := moods.get(mood.name):
                yield f"You sound like this: {markers.without_markers(example)}"
