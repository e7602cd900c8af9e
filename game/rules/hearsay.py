"""What people remember of the player and pass on: accusations, theories, promises and bluffs."""

from dataclasses import replace

from game.rules.night import Night
from game.rules.reading import Reading, Reply
from game.rules.schema.cast import Person
from game.rules.state import Bluff

LINES = ("accused", "theory", "claim", "bluff", "bluff_quoted", "promise", "named", "blamed")
LONGEST_NAME = 40


def accuse(night: Night, listener: Person, reading: Reading) -> Reply:
    accused = night.case.people.get(reading.person, listener)
    suspect(night, accused, public=night.script.rooms[night.state.room].public)
    if accused is not listener:
        return Reply("theory", remember=f"The player suspects {accused.name}.")
    night.adjust(f"suspicion.{listener.id}", 1)
    return Reply("accused", "wary", f"{listener.name} stiffens.", "The player accused me.")


def suspect(night: Night, accused: Person, public: bool) -> None:
    night.note("hunch", f"I suspect {accused.name}.")
    if public and accused.id not in night.state.rumours:
        night.state.rumours.append(accused.id)


def theorise(night: Night, listener: Person, reading: Reading) -> Reply:
    """Right or wrong, a guess gets the same answer."""
    if reading.text.strip():
        night.note("hunch", f"To {listener.name}: “{reading.text.strip()}”")
    return Reply("theory")


def promise(night: Night, listener: Person, reading: Reading) -> Reply:
    if not night.values[f"promised.{listener.id}"]:
        night.values[f"promised.{listener.id}"] = True
        night.adjust(f"trust.{listener.id}", 1)
    words = reading.text.strip()
    night.note("promise", f"To {listener.name}: “{words}”")
    cue = f"{listener.name} will hold you to that."
    return Reply("promise", cue=cue, remember=f"The player promised me: {words}")


def introduce(night: Night, listener: Person, reading: Reading) -> Reply | None:
    name = " ".join(reading.name.split())[:LONGEST_NAME]
    if not name:
        return None
    night.values["marker.player"] = name
    return Reply("named", remember=f"The player's name is {name}.")


def claim(night: Night, listener: Person, reading: Reading) -> Reply | None:
    """ "So-and-so saw you." If nothing backs it, the listener will find out."""
    witness = night.case.people.get(reading.person, listener)
    if witness is listener:
        return None
    night.values["marker.witness"] = witness.name
    backing = listener.part.witnesses.get(witness.id)
    if backing is None or not backing.holds(night.values):
        night.note("bluff", f"I told {listener.name} that {witness.name} was a witness.")
        if (bluff := Bluff(listener.id, witness.id)) not in night.state.bluffs:
            night.state.bluffs.append(bluff)
    return Reply("claim", "wary", remember=f"The player said that {witness.name} saw me.")


def spread(night: Night) -> None:
    """People compare notes while the player's back is turned."""
    state = night.state
    night.values.update({f"blamed.{person}": True for person in state.rumours})
    state.rumours.clear()
    state.bluffs[:] = dict.fromkeys(replace(bluff, exposed=True) for bluff in state.bluffs)


def grievance(night: Night, person: Person) -> Reply | None:
    """What someone has to get off their chest before they will say good evening."""
    for bluff in night.state.bluffs:
        if bluff.listener == person.id and bluff.exposed:
            night.state.bluffs.remove(bluff)
            night.values["marker.witness"] = night.case.people[bluff.witness].name
            night.adjust(f"trust.{person.id}", -2)
            return Reply("bluff_quoted", "angry", f"{person.name} trusts you less.")
    if night.values[f"blamed.{person.id}"] and not night.tally(f"resented.{person.id}"):
        night.adjust(f"suspicion.{person.id}", 1)
        return Reply("blamed", "wary", "Word has got round.")
    return None
