"""A case in play, and the few moves of which every mechanic is made."""

from collections.abc import Iterable

from game.rules.facts import Fact, Outlook
from game.rules.reading import Happening, Kind
from game.rules.schema.case import Case, variable_names
from game.rules.schema.cast import Person
from game.rules.schema.effects import Effect, Outcome
from game.rules.state import Jotting, NoteKind, Phase, Said, State
from npc_authoring import Value

MOST = 5
"""The top of the scales of trust and suspicion."""
GUARDED = 3
"""The suspicion at which someone closes up."""
TRUSTING = 3
LONGEST_LINE = 2000
LONGEST_LOG = 20_000


def first_values(case: Case) -> dict[str, Value]:
    script = case.script
    facts = {person.id: person.facts.by_id for person in case.people.values()}
    values: dict[str, Value] = dict.fromkeys(
        variable_names(script.flags, script.things, facts), False
    )
    values |= {"night.minutes": 0, "night.coins": script.start.coins, "night.named": ""}
    values |= {"marker.price": 0, "marker.item": "", "marker.witness": ""}
    values |= {"marker.player": script.player}
    values |= {f"has.{thing}": True for thing in script.start.things}
    for name, person in case.people.items():
        values |= {f"trust.{name}": 0, f"suspicion.{name}": 0, f"stage.{name}": 0}
        values[f"where.{name}"] = person.part.room
    return values


class Night:
    def __init__(self, case: Case, state: State) -> None:
        self.case, self.script = case, case.script
        self.state, self.values = state, state.values
        self._happenings: list[Happening] = []

    @property
    def minutes(self) -> int:
        return self.number("night.minutes")

    @property
    def coins(self) -> int:
        return self.number("night.coins")

    def number(self, variable: str) -> int:
        return int(self.values[variable])

    def count(self, key: str) -> int:
        return self.state.counts.get(key, 0)

    def tally(self, key: str) -> int:
        """Count one more, and return how many there were before."""
        before = self.count(key)
        self.state.counts[key] = before + 1
        return before

    def holds(self, thing: str) -> bool:
        return bool(self.values.get(f"has.{thing}"))

    def people_in(self, room: str) -> list[Person]:
        return [p for p in self.case.people.values() if self.values[f"where.{p.id}"] == room]

    def outlook(self, person: Person, line: str = "") -> Outlook:
        return Outlook(self.values, person.id, person.facts, line)

    def answer(self, person: Person, fact: str) -> Fact | None:
        """What the player would hear on asking for this fact now."""
        return person.facts.variant(fact, self.outlook(person))

    def resting_mood(self, person: Person) -> str:
        if self.number(f"suspicion.{person.id}") >= GUARDED:
            return "wary"
        return "warm" if self.number(f"trust.{person.id}") >= TRUSTING else "neutral"

    def tell(self, kind: Kind, text: str, about: str = "", sound: str = "") -> None:
        self._happenings.append(Happening(kind, text, about, sound))

    def speak(self, person: str, text: str) -> None:
        self.tell("speech", text, person)
        self.record(person, text)

    def record(self, person: str, text: str, by_player: bool = False, sealed: bool = False) -> None:
        if text := text.strip()[:LONGEST_LINE]:
            minutes = None if self.state.phase == "prologue" else self.minutes
            self.state.log.append(Said(person, text, minutes, by_player, sealed))
            del self.state.log[:-LONGEST_LOG]

    def note(self, kind: NoteKind, text: str) -> None:
        text = text[:LONGEST_LINE]
        if all((note.kind, note.text) != (kind, text) for note in self.state.notes):
            self.state.notes.append(Jotting(kind, text, self.minutes))
            self.tell("note", f"{kind.capitalize()} noted", kind, "page")

    def give(self, thing_id: str) -> None:
        if not self.holds(thing_id):
            thing = self.script.things[thing_id]
            self.values[f"has.{thing_id}"] = True
            self.tell("thing", thing.name, thing_id, "clue")
            if thing.kind != "item":
                self.pass_time(self.script.clock.discovery)

    def add_coins(self, change: int) -> None:
        if change := max(change, -self.coins):
            self.values["night.coins"] = self.coins + change
            verb = "Received" if change > 0 else "Paid"
            self.tell("coins", f"{verb} {self.script.currency.amount(abs(change))}", sound="coins")

    def adjust(self, measure: str, change: int) -> None:
        self.values[measure] = min(MOST, max(0, self.number(measure) + change))

    def pass_time(self, minutes: int) -> None:
        clock, before = self.script.clock, self.minutes
        now = min(before + minutes, clock.minutes)
        if self.state.phase != "inquiry" or now <= before:
            return
        self.values["night.minutes"] = now
        for person in self.case.people:
            self.adjust(f"suspicion.{person}", before // clock.cooling - now // clock.cooling)
        for flag in [flag for flag, due in self.state.timers.items() if due <= now]:
            self.values[flag] = False
            del self.state.timers[flag]
        struck = clock.time(before).split(":")[0] != clock.time(now).split(":")[0]
        self.tell("time", f"It is now {clock.time(now)}", sound="clock" if struck else "")

    def do(self, effects: Iterable[Effect]) -> None:
        for effect in effects:
            effect.apply(self)

    def play(self, outcome: Outcome) -> None:
        if outcome.text:
            self.tell("narration", outcome.text, sound=outcome.sound)
        self.do(outcome.do)

    def play_each(self, outcomes: Iterable[Outcome]) -> None:
        for outcome in outcomes:
            if outcome.when.holds(self.values):
                self.play(outcome)

    def stop_talking(self) -> None:
        self.state.talking, self.state.pending, self.state.ware = "", None, ""

    def enter(self, phase: Phase) -> None:
        self.state.phase = phase
        self.tell("phase", "", phase)

    def settle(self) -> list[Happening]:
        """Let the case's rules and the watch catch up, and hand over all that has happened."""
        self.follow_rules()
        if self.state.phase == "inquiry":
            self._admit_watch()
        happenings, self._happenings = self._happenings, []
        return happenings

    def follow_rules(self) -> None:
        while due := [
            (name, rule)
            for name, rule in self.script.rules.items()
            if f"rule.{name}" not in self.state.counts and rule.when.holds(self.values)
        ]:
            name, rule = due[0]
            self.tally(f"rule.{name}")
            self.play(rule)

    def _admit_watch(self) -> None:
        out_of_time = self.minutes >= self.script.clock.minutes
        # The clock never breaks off a conversation: it might cut a confession in half.
        if not self.state.watch_called and (self.state.talking or not out_of_time):
            return
        watch = self.script.watch
        self.stop_talking()
        self.values["night.watch"] = True
        self.state.phase = "watch"
        self.tell("narration", watch.on_time if out_of_time else watch.called, sound="knock")
        if out_of_time:
            self.play_each(watch.supplies)
        self.follow_rules()
        self.enter("watch")
