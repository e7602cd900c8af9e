"""Read-only questions about a game."""

from game.rules import chips, deduction, manner, sentences, trade, views
from game.rules.night import Night
from game.rules.reading import Reading, RuleError
from game.rules.schema.cast import Person
from game.rules.schema.names import Passage, paragraphs
from game.rules.schema.puzzles import BLANK, WHO, Inference


class View:
    def __init__(self, night: Night) -> None:
        self._night, self._script = night, night.script
        self._state, self._values, self._people = night.state, night.values, night.case.people

    def status(self) -> views.Status:
        night, clock = self._night, self._script.clock
        goal = deduction.current_goal(night) if self._state.phase == "inquiry" else None
        return views.Status(
            time=clock.time(night.minutes),
            minutes_left=clock.minutes - night.minutes,
            coins=night.coins,
            place=self._script.rooms[self._state.room].name,
            goal=goal[1].goal if goal else "",
        )

    def beat(self) -> views.Beat:
        if self._state.phase != "prologue":
            raise RuleError("the prologue is over")
        beat = self._script.prologue[self._state.beat]
        return views.Beat(
            *(beat.text, beat.speaker, beat.mood, beat.picture, beat.room, beat.people),
            *(beat.sound, beat.tip, tuple(choice.label for choice in beat.choices)),
        )

    def room(self) -> views.Room:
        name = self._state.room
        room = self._script.rooms[name]
        text = self._prose(room.text)
        return views.Room(
            name, room.name, text, room.ambience, self._spots(name), self._people_in(name)
        )

    def map(self) -> tuple[views.Place, ...]:
        places = []
        for name, room in self._script.rooms.items():
            is_open, people = room.open.holds(self._values), self._people_in(name)
            fresh = is_open and any(spot.fresh for spot in self._spots(name))
            here = name == self._state.room
            places.append(views.Place(name, room.name, is_open, here, people, fresh))
        return tuple(places)

    def people(self) -> tuple[views.Person, ...]:
        return tuple(map(self.person, self._people))

    def person(self, name: str) -> views.Person:
        night, person = self._night, self._people[name]
        stage = night.number(f"stage.{name}")
        return views.Person(
            id=name,
            name=person.name,
            role=person.role,
            text=self._prose(person.part.text),
            trust=night.number(f"trust.{name}"),
            suspicion=night.number(f"suspicion.{name}"),
            stage=manner.STAGES[stage],
            mood=self._state.mood if name == self._state.talking else night.resting_mood(person),
            fresh=any(chip.fresh for chip in chips.topics(night, person)),
        )

    def chips(self) -> tuple[views.Chip, ...]:
        return chips.chips(self._night, self._partner) if self._partner else ()

    def things(self) -> tuple[views.Thing, ...]:
        return tuple(map(self.thing, filter(self._night.holds, self._script.things)))

    def thing(self, name: str) -> views.Thing:
        thing = self._script.things[name]
        says = thing.presenting or f"What do you make of {thing.called}?"
        reading = Reading(says, intent="show", things=(name,))
        text = self._prose(thing.text)
        return views.Thing(name, thing.name, thing.kind, text, thing.picture, reading)

    def trade(self) -> views.Trade | None:
        if self._partner is None or (stall := self._partner.part.stall) is None:
            return None
        closed = "" if stall.open.holds(self._values) else stall.closed
        wares = tuple(chips.wares(self._night, self._partner, stall))
        return views.Trade(self._night.coins, closed, wares, trade.is_haggling(self._night))

    def terms(self) -> views.Terms | None:
        if self._partner is None or (terms := self._partner.part.terms) is None:
            return None
        if not terms.when.holds(self._values):
            return None
        options = (chip for chip in chips.topics(self._night, self._partner) if chip.kind == "term")
        return views.Terms(self._prose(terms.demand), tuple(options))

    def testimony(self) -> tuple[views.Testimony, ...]:
        retracted = {
            (sealed.person, older)
            for sealed in self._state.testimony
            for older in self._people[sealed.person].facts.lineage(sealed.fact)[1:]
        }
        return tuple(
            views.Testimony(
                person=sealed.person,
                fact=sealed.fact,
                text=self._people[sealed.person].facts.by_id[sealed.fact].text,
                time=self._script.clock.time(sealed.minutes),
                withdrawn=(sealed.person, sealed.fact) in retracted,
            )
            for sealed in self._state.testimony
        )

    def timeline(self) -> tuple[views.Moment, ...]:
        return tuple(
            views.Moment(m.time, m.text, m.doubted is not None and m.doubted.holds(self._values))
            for m in self._script.timeline
            if m.when.holds(self._values)
        )

    def notes(self) -> tuple[views.Note, ...]:
        time = self._script.clock.time
        return tuple(views.Note(n.kind, n.text, time(n.minutes)) for n in self._state.notes)

    def inferences(self) -> tuple[views.Puzzle, ...]:
        unsolved = deduction.open_inferences(self._night)
        return tuple(
            self._puzzle(name, inference, solved=name not in unsolved)
            for name, inference in self._script.inferences.items()
            if name in unsolved or self._night.count(f"inferred.{name}")
        )

    def accusation(self) -> views.Accusation:
        accusation, final = self._script.accusation, self._state.phase == "watch"
        choices = {name: blank.earned(self._values) for name, blank in accusation.blanks.items()}
        choices[WHO] = {name: person.name for name, person in self._people.items()}
        text = sentences.joined(paragraphs(accusation.clauses, self._values))
        complete = accusation.is_complete(self._values)
        if final:
            warning = self._script.watch.warning
        elif complete:
            warning = f"A wrong accusation costs {self._script.clock.wrong_accusation} minutes."
        else:
            warning = "Your case has gaps. You may name a name, but you cannot prove it yet."
        return views.Accusation(sentences.parts(text, choices), complete, final, warning)

    def hints(self) -> views.Hints:
        cost, current = self._script.clock.hint, deduction.current_goal(self._night)
        if current is None:
            return views.Hints((), False, cost)
        steps, given = current[1].steps, self._night.count(f"hint.{current[0]}")
        more = given < len(steps) and self._state.phase == "inquiry"
        return views.Hints(steps[:given], more, cost)

    def ending(self) -> views.Ending:
        if self._state.phase != "ended":
            raise RuleError("the case has not ended")
        name, won = self._state.ending, bool(self._values["night.solved"])
        ending = self._script.endings[name]
        text = paragraphs(ending.text, self._values)
        epilogues = paragraphs(self._script.epilogues, self._values)
        return views.Ending(name, ending.title, ending.picture, text, epilogues, won, not won)

    def log(self, search: str = "", person: str = "") -> tuple[views.Line, ...]:
        """The lines that hold every word of `search`."""
        wanted, time = search.casefold().split(), self._script.clock.time
        return tuple(
            views.Line(
                person=said.person,
                speaker="You" if said.by_player else self._people[said.person].name,
                text=said.text,
                time="" if said.minutes is None else time(said.minutes),
                sealed=said.sealed,
                by_player=said.by_player,
            )
            for said in self._state.log
            if person in ("", said.person) and all(word in said.text.casefold() for word in wanted)
        )

    @property
    def _partner(self) -> Person | None:
        return self._people.get(self._state.talking)

    def _prose(self, prose: tuple[Passage, ...]) -> str:
        return " ".join(paragraphs(prose, self._values))

    def _people_in(self, room: str) -> tuple[views.Person, ...]:
        return tuple(self.person(person.id) for person in self._night.people_in(room))

    def _spots(self, room: str) -> tuple[views.Spot, ...]:
        """A spot is fresh until it has been seen, and again when it has something new to give."""
        spots = []
        for name, spot in self._script.rooms[room].spots.items():
            seen = [self._night.count(f"looked.{room}.{name}.{n}") for n in range(len(spot.looks))]
            look = spot.look(self._values)
            fresh = not any(seen) or (not seen[look] and bool(spot.looks[look].do))
            spots.append(views.Spot(name, spot.label, fresh, spot.way_out))
        return tuple(spots)

    def _puzzle(self, name: str, inference: Inference, solved: bool) -> views.Puzzle:
        blanks = inference.blanks
        if not solved:
            choices = {key: blank.earned(self._values) for key, blank in blanks.items()}
            parts = sentences.parts(inference.text, choices)
            return views.Puzzle(name, inference.title, parts, False, "")
        whole = BLANK.sub(lambda m: blanks[m[1]].words[blanks[m[1]].answer].text, inference.text)
        return views.Puzzle(
            name, inference.title, (whole,), True, f"{whole} {inference.conclusion}"
        )
