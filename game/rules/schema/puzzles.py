"""Sentences with blanks: the notebook's inferences and the accusation."""

import re
from collections.abc import Iterable, Mapping
from typing import Self

from pydantic import Field, model_validator

from game.rules.schema.effects import Effects, Outcome
from game.rules.schema.names import ALWAYS, Id, PersonId, Prose, Text, When, Words
from npc_authoring import Authored, Variables, unknown_name

WHO = "who"
BLANK = re.compile(r"\[(\w+)\]")


class Blank(Authored):
    answer: Id
    words: dict[Id, Words] = Field(min_length=2)

    @model_validator(mode="after")
    def _offers_its_answer(self) -> Self:
        if self.answer not in self.words:
            raise ValueError(unknown_name("answer", self.answer, self.words))
        return self

    def earned(self, values: Variables) -> dict[str, str]:
        return {key: word.text for key, word in self.words.items() if word.when.holds(values)}


def _match_blanks(texts: Iterable[str], blanks: Iterable[str]) -> None:
    written, defined = [name for text in texts for name in BLANK.findall(text)], list(blanks)
    for name in written:
        if name not in defined:
            raise ValueError(unknown_name("blank", name, defined))
    for name in defined:
        if written.count(name) != 1:
            raise ValueError(f'the text should hold "[{name}]" exactly once')


def _answers_are_earned(blanks: Mapping[str, Blank], values: Variables) -> bool:
    return all(blank.words[blank.answer].when.holds(values) for blank in blanks.values())


class Inference(Authored):
    title: Text
    when: When
    text: Text
    blanks: dict[Id, Blank] = Field(min_length=1)
    conclusion: Text
    do: Effects = ()

    @model_validator(mode="after")
    def _blanks_match(self) -> Self:
        _match_blanks([self.text], self.blanks)
        return self

    def can_be_solved(self, values: Variables) -> bool:
        """It is only ever offered then, so that a right guess is never marked wrong."""
        return self.when.holds(values) and _answers_are_earned(self.blanks, values)


class Feedback(Authored):
    unproven: Text
    close: Text
    far: Text


class Accusation(Authored):
    culprit: PersonId
    clauses: Prose = Field(min_length=1)
    blanks: dict[Id, Blank] = Field(default_factory=dict)
    feedback: Feedback
    solved: tuple[Outcome, ...] = ()
    """What follows a right accusation: each entry whose condition holds."""

    @model_validator(mode="after")
    def _blanks_match(self) -> Self:
        _match_blanks((clause.text for clause in self.clauses), [WHO, *self.blanks])
        if WHO not in BLANK.findall(self.clauses[0].text) or self.clauses[0].when != ALWAYS:
            raise ValueError(f'the first clause holds "[{WHO}]", and has no condition')
        return self

    @property
    def answers(self) -> dict[str, str]:
        return {WHO: self.culprit} | {name: blank.answer for name, blank in self.blanks.items()}

    def is_complete(self, values: Variables) -> bool:
        return all(clause.when.holds(values) for clause in self.clauses)

    def can_be_solved(self, values: Variables) -> bool:
        return self.is_complete(values) and _answers_are_earned(self.blanks, values)
