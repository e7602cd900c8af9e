import pytest

from game.content import load_case
from game.rules import Game, Reading


class Inn:
    """Plays the shipped case as a screen would with no runtime: every reply is heard in full."""

    def __init__(self, game):
        self.game, self.view = game, game.view
        self.happenings = []

    def examine(self, room, *spots):
        self.happenings += self.game.go(room)
        for spot in spots:
            self.happenings += self.game.examine(spot)

    def approach(self, person):
        (place,) = [p for p in self.view.map() if person in [other.id for other in p.people]]
        if not place.here:
            self.game.go(place.id)
        return self.listen(self.game.approach(person))

    def listen(self, decision):
        self.happenings += decision.happenings
        self.happenings += self.game.heard(decision.person, decision.text, decision.fact)
        return decision

    def say(self, text="", **reading):
        """Free text: people and things are found in the words, and the rest is given."""
        person, things = self.game.mentions(text)
        reading = {"person": person, "things": things} | reading
        return self.listen(self.game.respond(Reading(text, **reading)))

    def chip(self, label):
        (chip,) = [chip for chip in self.view.chips() if chip.label == label]
        return self.listen(self.game.respond(chip.reading))

    def show(self, thing):
        (held,) = [held for held in self.view.things() if held.id == thing]
        return self.listen(self.game.respond(held.reading))

    def holds(self, thing):
        return thing in [held.id for held in self.view.things()]

    def sealed(self, person):
        return [t.fact for t in self.view.testimony() if t.person == person and not t.withdrawn]

    def find_the_weapon(self):
        self.examine("judges_room", "body", "bed")
        self.game.infer("means", {"weapon": "brick"})

    def learn_he_was_deaf(self):
        self.examine("judges_room", "candles", "mallet")
        self.examine("boathouse", "nets")
        self.approach("duncan")
        self.show("mallet")
        self.chip("What happened up there")
        self.game.infer("deaf", {"state": "deaf", "purpose": "lips"})

    def build_the_case(self):
        self.find_the_weapon()
        self.examine("judges_room", "cord", "desk")
        self.learn_he_was_deaf()
        self.examine("kitchen", "box")
        self.approach("duncan")
        self.show("box")
        self.game.leave()

    def call_the_watch(self):
        self.approach("barnaby")
        self.chip("Call the watch")
        self.chip("Yes")


@pytest.fixture(scope="session")
def case():
    return load_case("nine_candles")


@pytest.fixture
def inn(case):
    game = Game(case)
    game.skip_prologue()
    return Inn(game)


@pytest.fixture
def solution():
    return {
        "who": "agnes",
        "weapon": "brick",
        "motive": "wall",
        "story": "herring",
        "state": "deaf",
        "place": "wool",
    }
