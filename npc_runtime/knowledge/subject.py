"""What the talk is about, carried from one turn to the next as plain JSON."""

from typing import Literal

from pydantic import BaseModel, ValidationError

from npc_runtime.knowledge.choice import Finding, Subject

_REMEMBERED = 8
_STALE = 3
_LONGEST_LINE = 200


class Thread(BaseModel, frozen=True):
    version: Literal[1] = 1
    told: tuple[str, ...] = ()
    """The ids last stated, newest first. Ids only, so that one locked since gives nothing away."""
    line: str = ""
    """The last question that stood by itself, and its follow-ups."""
    age: int = _STALE
    """Turns since anything was stated."""

    @classmethod
    def of(cls, subject: Subject | None) -> "Thread":
        try:
            return cls.model_validate(subject or {})
        except ValidationError:
            return cls()  # only the thread of talk is lost

    @property
    def current(self) -> str | None:
        return self.told[0] if self.told and self.age < _STALE else None

    def after(self, findings: tuple[Finding, ...], line: str | None) -> Subject:
        """`line` is None for small talk, which leaves the subject as it was."""
        told = dict.fromkeys([*(finding.id for finding in findings), *self.told])
        age = 0 if findings else min(self.age + 1, _STALE)
        if line is None:
            line = self.line if age < _STALE else ""
        thread = Thread(told=tuple(told)[:_REMEMBERED], line=line[-_LONGEST_LINE:], age=age)
        return thread.model_dump(mode="json")
