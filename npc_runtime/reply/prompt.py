"""The prompt: first what never changes, so that it stays cached, and last what this turn adds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from npc_runtime.agent.turn import Turn
from npc_runtime.engines.chat import ChatEngine, Message, Request
from npc_runtime.errors import NpcError
from npc_runtime.languages import is_english
from npc_runtime.reply import markers
from npc_runtime.reply.manners import FREE, Manner

_SILENCE = "(Nobody has spoken. Speak first.)"


@dataclass(frozen=True)
class Prompter:
    turn: Turn
    chat: ChatEngine
    system_prompt: str
    manner: Manner = FREE

    def request(self, context: Sequence[str] = (), said: str = "") -> Request:
        """The prompt, with old turns dropped and then the line cut, until it and a reply fit.

        The model carries on from what has been `said`.
        """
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
            if self.chat.count(messages, said) <= room:
                break
            if recent:
                del recent[:2]
            elif len(lasting) > 1 and self.chat.count(lasting) > room // 2:
                del lasting[1:3]
            elif len(line) > 1 and len(line) >= max(map(len, asides), default=0):
                line = line[: len(line) * 3 // 4]
            elif asides:
                asides.remove(max(asides, key=len))
            else:
                raise NpcError(
                    f"The persona of {character.name} does not fit in {room} tokens. "
                    "Shorten it, or raise context.tokens."
                )
        # Each system prompt and manner keeps its own cache.
        sequence = f"{turn.state.id}/{hash((self.system_prompt, self.manner))}"
        # What lasts goes to disk, where a player's words and the game's values must not.
        is_fixed = turn.render(self.system_prompt) == self.system_prompt
        return Request(sequence, messages, said, len(lasting) if is_fixed else 0, sampling)

    def _lasting(self) -> list[Message]:
        character, language = self.turn.state.role.character, self.turn.state.language
        english = is_english(language)
        parts = [
            f"You are {character.name}. {character.persona}",
            character.world,
            self.turn.render(self.system_prompt),
            f"You sound like this: {' '.join(character.examples)}" if character.examples else "",
            self.manner.direction,
            "" if english else f'Speak only the language whose code is "{language}".',
        ]
        messages = [Message("system", "\n".join(filter(None, parts)))]
        return [*messages, *(self.manner.examples if english else ())]

    def _recent(self) -> list[Message]:
        conversation = self.turn.state.conversation
        is_open = self.turn.state.openness(self.turn.variables)
        messages = []
        wanted = self.turn.state.role.character.context.turns
        count = self.manner.turns if wanted is None else wanted
        for exchange in conversation.history[-count:] if count else ():
            # A reply that gave a fact which has since been locked or retired is left out whole.
            if exchange.spoken and all(is_open(sentence.fact) for sentence in exchange.spoken):
                asked = exchange.line or _SILENCE
                messages += [Message("user", asked), Message("assistant", exchange.reply)]
        earlier = [
            f'They claimed: "{note.text}"' if note.by_player else f'You said: "{note.text}"'
            for note in conversation.summary
            if is_open(note.fact)
        ]
        if earlier and messages:
            messages[0] = Message("user", f"(Earlier: {' '.join(earlier)})\n{messages[0].text}")
        return messages

    def _mood(self) -> Iterable[str]:
        mood, moods = self.turn.state.mood, self.turn.state.role.character.moods
        if felt := sorted(mood.blend, key=mood.blend.__getitem__, reverse=True)[:2]:
            yield f"You feel {' and a little '.join(felt)}."
            if example := moods.get(mood.name):
                yield f"You sound like this: {markers.without_markers(example)}"
