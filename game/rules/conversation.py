"""From a reading of the player's line to a decision about the reply.

To teach the rules a new kind of line, add its name to `Intent` and its function to `INTENTS`.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from game.rules import hearsay, manner, trade
from game.rules.facts import MARKERS, Fact
from game.rules.night import Night
from game.rules.reading import Decision, Intent, Reading, Reply
from game.rules.schema.cast import GREETING, Person, Reaction, Role
from game.rules.state import Pending, Sealed
from npc_authoring.unlocking import holds

_MARKER = re.compile("|".join(f"__{name.upper()}__" for name in MARKERS))


def stock_lines(part: Role) -> tuple[str, ...]:
    """The facts that the rules may call for by themselves, beside one for each tone."""
    return (
        *("greet", "shrug", "never_mind", "bribe", "prove_it", *hearsay.LINES),
        *(trade.LINES if part.stall else ()),
        *(manner.LINES if part.favours else ()),
    )


def greet(night: Night, person: Person) -> Decision:
    reply = hearsay.grievance(night, person) if night.state.phase == "inquiry" else None
    reply = reply or _react(night, person.reaction(GREETING, night.values))
    night.tally(f"met.{person.id}")
    return _decide(night, person, reply or Reply("greet"))


def respond(night: Night, person: Person, reading: Reading) -> Decision:
    night.record(person.id, reading.text, by_player=True)
    speaker, last_line = night.state.line
    if reading.intent == "repeat" and speaker == person.id and last_line:
        return _decide(night, person, Reply(last_line, night.state.mood))
    pending, night.state.pending = night.state.pending, None
    if pending and reading.intent == "refuse":
        return _decide(night, person, Reply("never_mind"))
    # "Yes, for three" is another offer, not a yes.
    if pending and reading.intent == "agree" and reading.amount in (None, pending.price):
        return _decide(night, person, _confirm(night, person, pending))

    toned = None
    if reading.tone in night.script.tones:
        night.tally(f"tone.{reading.tone}")
        toned = manner.take_tone(night, person, reading.tone)
    reply = _answer(night, person, reading) or toned
    if toned and reply and not reply.cue:
        reply = replace(reply, cue=toned.cue, mood=reply.mood or toned.mood)
    return _decide(night, person, reply)


def hear(night: Night, person: Person, text: str, fact_id: str | None) -> None:
    """Only what was heard counts, and only what the character was free to say."""
    fact = person.facts.by_id.get(fact_id or "")
    if fact and not night.count(f"said.{person.id}.{fact.id}"):
        fact = fact if holds(fact, night.outlook(person)) else None
    sealed = fact is not None and fact.id in person.part.sealed
    night.record(person.id, text, sealed=sealed)
    if fact is None or night.values[f"heard.{person.id}.{fact.id}"]:
        return
    night.values[f"heard.{person.id}.{fact.id}"] = True
    if holds(fact, night.outlook(person)):
        night.tally(f"news.{person.id}")
    if sealed:
        night.state.testimony.append(Sealed(person.id, fact.id, night.minutes))
        night.tell("testimony", f"{person.name}’s testimony is sealed", person.id, "seal")


def call_for(night: Night, person: Person, line: str) -> Fact | None:
    night.state.line = (person.id, line)
    return person.facts.variant(line, night.outlook(person, line))


def wording(night: Night, person: Person, fact: Fact) -> str:
    """The next of the fact's spoken variants, with its markers filled in."""
    spoken = fact.spoken[night.tally(f"said.{person.id}.{fact.id}") % len(fact.spoken)]
    return _MARKER.sub(lambda m: str(night.values[f"marker.{m[0].strip('_').lower()}"]), spoken)


def _answer(night: Night, person: Person, reading: Reading) -> Reply | None:
    """The case's own reactions come first, then the mechanics, then the plain answer."""
    values = night.values
    held = [thing for thing in reading.things if night.holds(thing)]
    if reading.intent != "show" and (denial := _denial(night, person, held)):
        return denial
    asked = night.answer(person, reading.fact)
    reactions = [
        *(person.reaction(("shown", thing), values) for thing in held),
        person.reaction_to_asking(asked.id, values) if asked else None,
        person.reaction(("intent", reading.intent), values),
        person.reaction(("tone", reading.tone), values),
    ]
    reply = _react(night, next(filter(None, reactions), None))
    if reply is None and reading.intent in INTENTS:
        reply = INTENTS[reading.intent](night, person, reading)
    if reply is None and asked:
        reply = Reply(asked.id)
    if reply is None and held:
        reply = _shown(night, person, held[0])
    return reply


def _denial(night: Night, person: Person, named: list[str]) -> Reply | None:
    """A clue that is only mentioned draws out the lie before it can break it."""
    for thing in named:
        reaction = person.reaction(("shown", thing), night.values)
        for older in person.facts.lineage(reaction.say)[1:] if reaction else ():
            lie = night.answer(person, older)
            unheard = not night.values[f"heard.{person.id}.{older}"]
            if lie and lie.id == older and older in person.part.sealed and unheard:
                called = night.script.things[thing].called
                return Reply(
                    older, cue=f"{person.name} steers away from {called}. Press the point."
                )
    return None


def _react(night: Night, reaction: Reaction | None) -> Reply | None:
    if reaction is None:
        return None
    if reaction.confirm:
        night.state.pending = Pending(reaction.confirm, "reaction", reaction.say)
    else:
        night.do(reaction.do)
    return Reply(reaction.say, reaction.mood, reaction.cue)


def _confirm(night: Night, person: Person, pending: Pending) -> Reply:
    if pending.about != "reaction":
        return trade.close(night, person, pending)
    for reaction in person.part.reactions:
        asked = (reaction.confirm, reaction.say) == (pending.question, pending.subject)
        if asked and reaction.when.holds(night.values):
            night.do(reaction.do)
            return Reply(reaction.then)
    return Reply("never_mind")


def _shown(night: Night, person: Person, thing: str) -> Reply | None:
    fact = person.facts.shown(thing, night.outlook(person))
    return Reply(fact.id) if fact else None


def _show(night: Night, person: Person, reading: Reading) -> Reply:
    for thing in filter(night.holds, reading.things):
        return _shown(night, person, thing) or Reply("shrug")
    return Reply("bluff", cue="You have nothing of the kind to show.")


def _agree(night: Night, person: Person, reading: Reading) -> Reply | None:
    return trade.bargain(night, person, reading) if night.state.ware else None


def _refuse(night: Night, person: Person, reading: Reading) -> Reply | None:
    ware, night.state.ware = night.state.ware, ""
    return Reply("never_mind") if ware else None


def _farewell(night: Night, person: Person, reading: Reading) -> Reply:
    if night.state.phase == "inquiry":
        night.stop_talking()
    return Reply("farewell" if "farewell" in person.facts.by_id else "never_mind")


INTENTS: dict[Intent, Callable[[Night, Person, Reading], Reply | None]] = {
    "show": _show,
    "accuse": hearsay.accuse,
    "theory": hearsay.theorise,
    "claim": hearsay.claim,
    "promise": hearsay.promise,
    "introduce": hearsay.introduce,
    "bribe": lambda *_: Reply("bribe", "wary"),
    "buy": trade.bargain,
    "sell": trade.bargain,
    "offer": trade.bargain,
    "agree": _agree,
    "refuse": _refuse,
    "farewell": _farewell,
}


def _decide(night: Night, person: Person, reply: Reply | None) -> Decision:
    night.follow_rules()
    reply = reply or Reply("")
    fact = call_for(night, person, reply.say)
    if fact is None and reply.say:
        fact = call_for(night, person, "shrug")
    lineage = person.facts.lineage(fact.id) if fact else ()
    moods = [person.part.moods[name] for name in lineage if name in person.part.moods]
    night.state.mood = reply.mood or (moods[0] if moods else night.resting_mood(person))
    text = wording(night, person, fact) if fact else ""
    happenings = tuple(night.settle())
    return Decision(
        person=person.id,
        fact=fact.id if fact else None,
        text=text,
        sealed=fact is not None and fact.id in person.part.sealed,
        mood=night.state.mood,
        cue=reply.cue,
        confirm=night.state.pending.question if night.state.pending else "",
        happenings=happenings,
        remember=(reply.remember,) if reply.remember else (),
    )
