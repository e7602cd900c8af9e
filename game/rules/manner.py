"""How a tone moves trust, suspicion and courtship."""

from game.rules.night import GUARDED, Night
from game.rules.reading import Reply
from game.rules.schema.cast import Person, Tone

STAGES = ("", "friendly towards you", "fond of you", "smitten with you")
STAGE_LENGTH = 3
FAVOUR = 2
LINES = ("court_1", "court_2", "court_3", "rebuff")


def take_tone(night: Night, person: Person, tone_id: str) -> Reply:
    """Harshness always counts. Kindness counts again only once the talk has moved on."""
    tone = night.script.tones[tone_id]
    guarded = night.number(f"suspicion.{person.id}") >= GUARDED
    favoured = tone_id == person.part.favours
    is_kind = favoured or tone.trust > 0 or tone.affection > 0
    if is_kind and not _is_fresh(night, person, tone_id):
        return Reply(tone_id, cue=f"{person.name} has just heard that. Talk of something else.")
    night.adjust(f"suspicion.{person.id}", tone.suspicion)
    if is_kind and guarded:
        return Reply(tone_id, "wary", f"{person.name} is too much on guard to be moved.")
    night.adjust(f"trust.{person.id}", max(tone.trust, 1) if favoured else tone.trust)
    courted = _court(night, person, tone, tone_id) if person.part.favours else None
    return courted or Reply(tone_id, tone.mood, tone.cue.replace("__NAME__", person.name))


def _is_fresh(night: Night, person: Person, tone_id: str) -> bool:
    key = f"kindness.{person.id}.{tone_id}"
    progress = 1 + night.minutes + night.count(f"news.{person.id}")
    fresh = night.count(key) != progress
    night.state.counts[key] = progress
    return fresh


def _court(night: Night, person: Person, tone: Tone, tone_id: str) -> Reply | None:
    key = f"affection.{person.id}"
    affection, before = night.count(key), night.number(f"stage.{person.id}")
    top = len(STAGES) - 1
    if tone.affection < 0:
        affection = max(0, before - 1) * STAGE_LENGTH
    else:
        affection += tone.affection + (FAVOUR if tone_id == person.part.favours else 0)
    stage = min(affection // STAGE_LENGTH, top)
    if stage == top > before and not tone.affection:
        # Good company makes a friend. Nobody is smitten unless the player has meant it.
        affection, stage = top * STAGE_LENGTH - 1, top - 1
    night.state.counts[key] = affection
    night.values[f"stage.{person.id}"] = stage
    if stage < before:
        return Reply("rebuff", "wary", f"{person.name} draws back.")
    if stage > before:
        return Reply(f"court_{stage}", "warm", f"{person.name} is {STAGES[stage]} now.")
    return None
