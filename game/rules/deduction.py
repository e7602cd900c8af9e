"""Hints, inferences, the accusation and the ending."""

from collections.abc import Mapping

from game.rules import conversation, hearsay
from game.rules.night import Night
from game.rules.reading import RuleError
from game.rules.schema.case import Goal
from game.rules.schema.puzzles import WHO, Blank
from npc_authoring import unknown_name

NEAR_MISS = 2


def current_goal(night: Night) -> tuple[str, Goal] | None:
    for name, goal in night.script.hints.items():
        if goal.when.holds(night.values) and not goal.until.holds(night.values):
            return name, goal
    return None


def hint(night: Night) -> None:
    current = current_goal(night)
    if current is None or night.count(f"hint.{current[0]}") >= len(current[1].steps):
        raise RuleError("there is no further hint")
    name, goal = current
    night.tell("hint", goal.steps[night.tally(f"hint.{name}")], name, "page")
    night.pass_time(night.script.clock.hint)


def open_inferences(night: Night) -> list[str]:
    return [
        name
        for name, inference in night.script.inferences.items()
        if not night.count(f"inferred.{name}") and inference.can_be_solved(night.values)
    ]


def infer(night: Night, name: str, words: Mapping[str, str]) -> None:
    if name not in (offered := open_inferences(night)):
        raise RuleError(unknown_name("inference", name, offered))
    inference = night.script.inferences[name]
    _require_earned(night, inference.blanks, words)
    if words.keys() != inference.blanks.keys():
        raise RuleError("every blank needs a word")
    if any(words[key] != blank.answer for key, blank in inference.blanks.items()):
        night.tell("verdict", "You read it over. It does not hold.", "fails", "wrong")
        night.pass_time(night.script.clock.wrong_inference)
        return
    night.tally(f"inferred.{name}")
    night.tell("verdict", inference.conclusion, "holds", "solved")
    night.do(inference.do)


def accuse(night: Night, words: Mapping[str, str]) -> None:
    accusation, people = night.script.accusation, night.case.people
    if words.get(WHO) not in people:
        raise RuleError(unknown_name("person", words.get(WHO, ""), people))
    _require_earned(night, accusation.blanks, {k: v for k, v in words.items() if k != WHO})
    accused = people[words[WHO]]
    argued = accusation.is_complete(night.values) and words.keys() == accusation.answers.keys()
    wrong = sum(words.get(blank) != answer for blank, answer in accusation.answers.items())
    night.stop_talking()
    if argued and not wrong:
        _solve(night)
    elif night.state.phase == "watch":
        night.values["night.named"] = accused.id
        end(night)
    elif argued:
        verdict = "close" if wrong <= NEAR_MISS else "far"
        night.tell("verdict", getattr(accusation.feedback, verdict), verdict, "wrong")
        hearsay.suspect(night, accused, public=True)
        night.pass_time(night.script.clock.wrong_accusation)
    else:
        if fact := conversation.call_for(night, accused, "prove_it"):
            night.speak(accused.id, conversation.wording(night, accused, fact))
        night.tell("verdict", accusation.feedback.unproven, "unproven")
        hearsay.suspect(night, accused, public=True)


def end(night: Night) -> None:
    night.stop_talking()
    night.follow_rules()
    endings = night.script.endings.items()
    night.state.ending = next(name for name, ending in endings if ending.when.holds(night.values))
    night.enter("ended")


def retry(night: Night) -> None:
    """Back to the final accusation or, where that cannot be won, to before the watch was called."""
    night.state.ending, night.values["night.named"] = "", ""
    if night.script.accusation.can_be_solved(night.values):
        night.enter("watch")
        return
    night.state.watch_called = night.values["night.watch"] = False
    night.tell("narration", night.script.watch.sent_back)
    night.enter("inquiry")


def _solve(night: Night) -> None:
    accusation, state = night.script.accusation, night.state
    culprit, watched = accusation.culprit, state.phase == "watch"
    night.values.update({"night.solved": True, "night.named": culprit})
    state.phase = "last_word"  # The clock stops here.
    night.tell("verdict", "Solved.", "solved", "solved")
    night.play_each(accusation.solved)
    if watched:
        end(night)
        return
    state.room, state.talking = str(night.values[f"where.{culprit}"]), culprit
    night.enter("last_word")


def _require_earned(night: Night, blanks: Mapping[str, Blank], words: Mapping[str, str]) -> None:
    for name, word in words.items():
        if name not in blanks:
            raise RuleError(unknown_name("blank", name, blanks))
        if word not in (earned := blanks[name].earned(night.values)):
            raise RuleError(unknown_name("word", word, earned))
