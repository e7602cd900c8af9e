"""A conversation: the runtime reads the line, the rules decide, and the runtime speaks.

A typed or spoken line runs through the characters' workflow as far as its Pause. There `_answer`
hands the rules a `Reading` and resumes with their decision. A chip is a ready-made reading, so
it goes to the rules directly.
"""

import npc_runtime as npc
from game.rules import Decision, Game, Happening, Reading
from game.rules.night import GUARDED
from game.talk.reading import Hunches, chip_named, read
from game.talk.reply import Reply
from game.talk.views import Asked, Event, Finished, Frame, Happened, Notice, Reacted
from npc_authoring import Value

MOOD_INTENSITY = 0.8


class Interview:
    def __init__(self, game: Game, runtime: npc.Runtime, headset: npc.Headset) -> None:
        self.partner: npc.Agent | None = None
        self.confirm = ""
        self.hunches = Hunches()
        self._game, self._runtime, self._headset = game, runtime, headset
        self._reply: Reply | None = None
        self._cut_short: Reply | None = None
        self._events: list[Event] = []
        self._world: dict[str, Value] = {}
        self._room = ""

    # What the player does.

    def begin(self, person: str) -> None:
        self.leave()
        decision = self._game.approach(person)
        self.partner = self._headset.partner = agent = self._runtime.agents[person]
        agent.warm()
        known = {memory.text for memory in agent.memory.list()}
        for sight in self._game.perceptions(person):
            if sight not in known:
                agent.perceive(sight)
        self._tell(agent, decision)

    def leave(self) -> None:
        self.interrupt()
        if self.partner:
            self._events += map(Happened, self._game.leave())
        self._part()

    def say(self, text: str) -> None:
        if self._game.talking and (reading := chip_named(self._game, text)):
            self.choose(reading)
        elif agent := self._turn_to_partner():
            self._events.append(Asked(agent.id, text))
            self._reply = Reply(self._game, agent, agent.say(text))

    def choose(self, reading: Reading) -> None:
        if agent := self._turn_to_partner():
            self._events.append(Asked(agent.id, reading.text))
            self._tell(agent, self._game.respond(reading), reading.text)

    def narrate(self, person: str, text: str) -> None:
        self.interrupt()
        agent = self._runtime.agents[person]
        agent.mood.set("neutral")
        self._reply = Reply(self._game, agent, agent.speak(text), logged=False)

    def skip(self) -> None:
        if self._reply:
            self._reply.is_skipped = True

    def interrupt(self) -> None:
        self._headset.interrupt()
        if self._reply:
            self._reply.agent.cancel()
            self._finish(self._reply)

    # What the runtime says, once a frame.

    def update(self, events: list[npc.Event]) -> Frame:
        headset = self._headset
        if self._reply and headset.listening:
            self._finish(self._reply)
        for event in events:
            self._take(event)
        if reply := self._reply:
            self._events += reply.follow(headset)
            if reply.is_shown and not headset.busy:
                self._finish(reply)
        self._share_world()
        self._warm_the_nearest()
        sounding, happened, self._events = headset.sounding, tuple(self._events), []
        busy = bool(self._reply or (self.partner and self.partner.busy))
        return Frame(
            happened,
            speaker=sounding.agent if sounding else None,
            mouth=sounding.shape if sounding else None,
            thinking=busy and not (self._reply and self._reply.has_begun),
            busy=busy,
            listening=headset.listening,
        )

    def _take(self, event: npc.Event) -> None:
        if isinstance(event, npc.Heard) and self.partner and event.agent == self.partner.id:
            self._events.append(Asked(event.agent, event.text, spoken=True))
            self._reply = Reply(self._game, self.partner, event.turn)
        reply = self._reply
        if reply is None or (event.agent, event.turn) != (reply.agent.id, reply.turn):
            # What is left of an interrupted turn is dropped. A turn with no words was a mumble.
            if isinstance(event, npc.Done) and not (event.cancelled or event.reply):
                self._mumbled()
            return
        match event:
            case npc.Classified():
                self.hunches = Hunches(event.confidence.get("act", 0))
            case npc.Retrieved():
                self.hunches.candidates = event.ids
            case npc.Caught() | npc.Paused() if not self._game.talking:
                self.interrupt()
            case npc.Caught():
                self.hunches = Hunches()
                self._apply(reply.agent, self._game.respond(Reading(reply.agent.trace.line)))
            case npc.Paused():
                self._answer(reply.agent, event)
            case npc.Sentence():
                reply.add(event)
            case npc.Audio():
                reply.add(event)
                self._headset.play(event)
            case npc.Revoiced():
                self._headset.revoice(event)
            case npc.Done():
                reply.is_written = True

    def _mumbled(self) -> None:
        """A cough, or a tap on the talk key, should not cost the player any testimony."""
        if self.partner is None or self._reply or self._headset.listening:
            return
        if not self._headset.hands_free:
            self._events.append(Notice("No words were heard. Hold the key while you speak."))
        if self._cut_short and self._cut_short.is_mid_testimony and self._game.talking:
            self._tell(self.partner, self._game.respond(Reading(intent="repeat")))

    # Between the rules and the runtime.

    def _answer(self, agent: npc.Agent, pause: npc.Paused) -> None:
        reading = read(self._game, pause, self.hunches, bool(self._cut_short))
        decision = self._game.respond(reading)
        if reading.intent == "repeat" and self._cut_short and decision.fact:
            # Told by the game, it comes without an "as I said" for what was never heard.
            agent.cancel()
            self._tell(agent, decision)
            return
        self._apply(agent, decision)
        params = {} if self._may_remark(decision) else {"reply": {"remarks": 0}}
        # Where the rules add nothing to a doubtful find, the runtime may voice its doubt.
        is_guess = agent.trace.facts == (decision.fact,) and not pause.values.get("sure")
        is_plain = not (decision.cue or decision.happenings or decision.confirm or reading.intent)
        if decision.fact and not (is_guess and is_plain):
            agent.resume("tell", params={**params, "tell": {"fact": decision.fact}})
        else:
            agent.resume(params=params)

    def _tell(self, agent: npc.Agent, decision: Decision, line: str = "") -> None:
        self._apply(agent, decision)
        self.hunches = Hunches()
        if decision.fact:
            turn = agent.tell(decision.fact, line=line, remark=self._may_remark(decision))
        else:
            turn = agent.speak(decision.text)
        self._reply = Reply(self._game, agent, turn)

    def _apply(self, agent: npc.Agent, decision: Decision) -> None:
        self._share_world()
        agent.variables.set(self._game.variables_of(agent.id))
        agent.mood.set(decision.mood, MOOD_INTENSITY)
        for note in decision.remember:
            agent.memory.write(note)
        self.confirm = decision.confirm
        self._events.append(Reacted(agent.id, decision.mood, decision.cue or None))
        self._events += map(Happened, decision.happenings)

    def _share_world(self) -> None:
        """The rules' variables are what lock and unlock facts."""
        if (world := self._game.world_variables()) != self._world:
            self._world = world
            self._runtime.variables.set(world)

    def _warm_the_nearest(self) -> None:
        if self._room != self._game.room:
            self._room = self._game.room
            # The latest to be wanted is warmed first.
            for person in reversed(self._game.view.room().people):
                agent = self._runtime.agents.get(person.id)
                if agent and not agent.wait_until_warm(0):
                    agent.warm()

    def _may_remark(self, decision: Decision) -> bool:
        """The model adds nothing to testimony, a question, a parting shot or a guarded answer."""
        guarded = self._game.view.person(decision.person).suspicion >= GUARDED
        return bool(self._game.talking) and not (decision.sealed or decision.confirm or guarded)

    def _turn_to_partner(self) -> npc.Agent | None:
        self.interrupt()
        if not self._game.talking:
            self._part()
        return self.partner

    def _finish(self, reply: Reply) -> None:
        self._reply, self._cut_short = None, reply if reply.is_mid_fact else None
        self._events += reply.log()
        if reply.is_mid_testimony:
            name = self._game.case.people[reply.agent.id].name
            warning = f"{name} was cut short, so that is not testimony. Say “go on”, or ask again."
            self._events.append(Happened(Happening("note", warning)))
        self._events.append(Finished(reply.agent.id, reply.is_mid_testimony))
        # A fact that only the rules may call for goes back out of the search's reach.
        reply.agent.variables["line"] = ""
        if not self._game.talking:
            self._part()

    def _part(self) -> None:
        self.partner = self._headset.partner = None
        self.confirm = ""
        self._cut_short = None
