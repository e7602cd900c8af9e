"""Between messages and tokens, through the model's own chat template."""

import ctypes
import re
from collections.abc import Sequence
from typing import Any

from jinja2 import TemplateError
from llama_cpp.llama_chat_format import Jinja2ChatFormatter

from npc_runtime.engines.chat import Message
from npc_runtime.engines.llama.native import lib
from npc_runtime.errors import ModelError

_SPECIAL = (
    lib.LLAMA_TOKEN_ATTR_CONTROL | lib.LLAMA_TOKEN_ATTR_USER_DEFINED | lib.LLAMA_TOKEN_ATTR_UNKNOWN
)


class Vocabulary:
    def __init__(self, model: Any) -> None:
        self.pointer = lib.llama_model_get_vocab(model)
        self.size: int = lib.llama_vocab_n_tokens(self.pointer)
        template = lib.llama_model_chat_template(model, None)
        if not template:
            raise ModelError("it has no chat template; choose an instruct or chat model")
        self._first: int = lib.llama_vocab_bos(self.pointer)
        try:
            self._template = Jinja2ChatFormatter(
                template.decode(),
                eos_token=self._spelling(lib.llama_vocab_eos(self.pointer)),
                bos_token=self._spelling(self._first),
            )
        except TemplateError as error:
            raise ModelError(f"its chat template cannot be read: {error}") from error
        special = [
            re.escape(spelling)
            for token in range(self.size)
            if lib.llama_vocab_get_attr(self.pointer, token) & _SPECIAL
            and len((spelling := self._spelling(token)).strip()) > 1
        ]
        self._special_start = re.compile(f"(?={'|'.join(special) or '(?!)'})(.)", re.DOTALL)

    def prompt(self, messages: Sequence[Message], opening: str = "") -> list[int]:
        """The tokens up to the point where the model writes."""
        return self._tokens(self._render(messages) + self._defused(opening))

    def unfinished_prompt(self, messages: Sequence[Message]) -> list[int]:
        """The tokens that will stay as they are however the last message goes on."""
        *earlier, last = messages
        one, other = (self.prompt([*earlier, Message(last.role, last.text + x)]) for x in "a1")
        return one[: shared_length(one, other)]

    def first_token(self, word: str) -> int:
        return next(token for token in self._tokens(self._defused(word)) if token != self._first)

    def piece(self, token: int) -> bytes:
        """Bytes, since a token may hold part of a character."""
        size = -lib.llama_token_to_piece(self.pointer, token, None, 0, 0, False)
        buffer = ctypes.create_string_buffer(size)
        lib.llama_token_to_piece(self.pointer, token, buffer, size, 0, False)
        return buffer.raw

    def ends_reply(self, token: int) -> bool:
        return bool(lib.llama_vocab_is_eog(self.pointer, token))

    def _spelling(self, token: int) -> str:
        if token < 0:
            return ""
        return str(lib.llama_vocab_get_text(self.pointer, token).decode("utf-8", "replace"))

    def _defused(self, text: str) -> str:
        """Break up the spelling of every special token, so that only the template makes them."""
        return self._special_start.sub(r"\1 ", text)

    def _render(self, messages: Sequence[Message]) -> str:
        turns: Any = [{"role": m.role, "content": self._defused(m.text)} for m in messages]
        try:
            return self._template(messages=turns, enable_thinking=False).prompt
        except (ValueError, TemplateError) as error:
            system, *rest = messages
            if system.role != "system" or not rest:
                raise ModelError(f"The model's chat template refused a prompt: {error}") from error
            # Some templates have no system role.
            return self._render([Message("user", f"{system.text}\n\n{rest[0].text}"), *rest[1:]])

    def _tokens(self, text: str) -> list[int]:
        data = text.encode("utf-8", "replace")
        room = len(data) + 8
        buffer = (lib.llama_token * room)()
        count = lib.llama_tokenize(self.pointer, data, len(data), buffer, room, False, True)
        tokens: list[int] = buffer[:count]
        if lib.llama_vocab_get_add_bos(self.pointer) and tokens[:1] != [self._first]:
            tokens.insert(0, self._first)
        return tokens


def shared_length(one: Sequence[int], other: Sequence[int]) -> int:
    differences = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))
