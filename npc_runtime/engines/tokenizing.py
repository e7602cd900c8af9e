"""What the encoders share: turning text into batches of tokens."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from tokenizers import Encoding, Tokenizer

MAX_TOKENS = 256
BATCH_TOKENS = 512
# Far more than MAX_TOKENS can hold. A pasted book is cut before it is tokenized.
_MAX_CHARACTERS = 16 * MAX_TOKENS


class Batcher:
    def __init__(self, folder: Path, most_tokens: int = MAX_TOKENS) -> None:
        self._tokenizer = Tokenizer.from_buffer((folder / "tokenizer.json").read_bytes())
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(most_tokens)
        # A player who types "[SEP]" or "</s>" has typed text, not a separator.
        self._tokenizer.encode_special_tokens = True

    def knows(self, token: str) -> bool:
        return self._tokenizer.token_to_id(_readable(token)) is not None

    def batches(self, rows: Sequence[Sequence[str]]) -> Iterator[tuple[list[int], list[Encoding]]]:
        """Each row is a text or a pair. Rows of like length go together, with their positions."""
        encodings = [self.encode(*row) for row in rows]
        waiting = sorted(range(len(rows)), key=lambda at: -len(encodings[at]))
        start = 0
        while start < len(waiting):
            batch = waiting[start : start + BATCH_TOKENS // len(encodings[waiting[start]])]
            yield batch, [encodings[at] for at in batch]
            start += len(batch)

    def encode(self, text: str, pair: str | None = None) -> Encoding:
        return self._tokenizer.encode(_readable(text), pair and _readable(pair))


def _readable(text: str) -> str:
    """The tokenizer refuses half an emoji, which a clipboard or a JSON client can send."""
    return text[:_MAX_CHARACTERS].encode(errors="ignore").decode()
