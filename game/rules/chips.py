"""What the player can say and trade by pointing."""

from collections.abc import Iterator

from game.rules import trade, views
from game.rules.night import Night
from game.rules.reading import Reading
from game.rules.schema.cast import Person, Stall
from game.rules.schema.names import paragraphs
from game.rules.views import Chip

_YES_OR_NO = (
    Chip("Yes", "confirm", Reading("Yes.", intent="agree")),
    Chip("No", "confirm", Reading("On second thoughts, no.", intent="refuse")),
)


def chips(night: Night, person: Person) -> tuple[Chip, ...]:
    if night.state.pending:
        return _YES_OR_NO
    if night.state.phase == "last_word":
        return tuple(topics(night, person))
    return (*topics(night, person), *_about_others(night, person), *_tones(night))


def topics(night: Night, person: Person) -> Iterator[Chip]:
    for topic in night.case.topics(person):
        if topic.when.holds(night.values):
            fresh = _is_news(night, person, topic.fact) if topic.fact else False
            if fresh is not None:
                yield Chip(topic.label, topic.kind, topic.reading, fresh and topic.kind != "action")


def wares(night: Night, person: Person, stall: Stall) -> Iterator[views.Ware]:
    for thing, ware in stall.sells.items():
        if trade.in_stock(night, person, thing, ware):
            yield _ware(night, thing, trade.asking(night, person, thing, ware), selling=False)
    for thing in filter(night.holds, stall.buys):
        yield _ware(night, thing, stall.buys[thing], selling=True)


def _ware(night: Night, name: str, price: int, selling: bool) -> views.Ware:
    thing = night.script.things[name]
    reading = (
        Reading("What will you give me for this?", intent="sell", things=(name,))
        if selling
        else Reading(f"I’ll take {thing.called}.", intent="buy", things=(name,), amount=price)
    )
    text = " ".join(paragraphs(thing.text, night.values))
    return views.Ware(name, thing.name, text, thing.picture, price, selling, reading)


def _is_news(night: Night, person: Person, fact_id: str) -> bool | None:
    """None where the fact is locked."""
    fact = night.answer(person, fact_id)
    return None if fact is None else not night.values[f"heard.{person.id}.{fact.id}"]


def _about_others(night: Night, person: Person) -> Iterator[Chip]:
    others = [other for other in night.case.people.values() if other is not person]
    for other in others:
        if (fresh := _is_news(night, person, f"about_{other.id}")) is not None:
            reading = Reading(f"What do you make of {other.name}?", fact=f"about_{other.id}")
            yield Chip(other.name, "person", reading, fresh)
    yield Chip("Accuse", "action", Reading("I think you did it.", intent="accuse"))
    for other in others:
        reading = Reading(f"I think {other.name} did it.", intent="accuse", person=other.id)
        yield Chip(f"Blame {other.name}", "action", reading)


def _tones(night: Night) -> Iterator[Chip]:
    for name, tone in night.script.tones.items():
        says = tone.says[night.count(f"tone.{name}") % len(tone.says)]
        yield Chip(tone.label, "tone", Reading(says, tone=name))
