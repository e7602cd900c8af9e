import json
from contextlib import closing

import pytest

from game.rules import Game
from game.talk import Notice, Talk
from npc_runtime import ModelError, ModelStore
from npc_runtime.models import Progress
from npc_runtime.testing import Hold


def notices(scene):
    return " ".join(notice.text for notice in scene.all(Notice))


def test_people_remember_what_the_save_remembers_and_no_more(inn, case):
    inn.approach("barnaby")
    inn.say("My sister is called Anna.")
    inn.talk.leave()
    game, agents = inn.game.snapshot(), json.dumps(inn.talk.snapshot())
    inn.approach("barnaby")
    inn.say("My horse is called Biscuit.")

    inn.game = Game.restore(case, game)
    inn.talk.start(inn.game, json.loads(agents))
    inn.approach("barnaby")

    assert "Anna" in inn.say("What is my sister called?")
    assert "Biscuit" not in json.dumps(inn.talk.snapshot())


def test_a_new_game_starts_among_strangers(inn, play):
    inn.approach("barnaby")
    inn.say("My sister is called Anna.")

    assert "Anna" not in json.dumps(play(inn.talk).talk.snapshot())


@pytest.mark.parametrize(
    "saved", ["nonsense", {"version": 2}, {"version": 1, "runtime": {}, "write_ups": {}}]
)
def test_a_damaged_snapshot_is_reported_and_the_game_goes_on(inn, saved):
    inn.talk.start(inn.game, saved)

    assert inn.approach("agnes")
    assert "could not be loaded" in notices(inn)


def test_the_write_up_holds_only_answers_that_were_heard_and_is_saved(inn):
    inn.approach("duncan")
    answers = {inn.say("Where were you tonight?"), inn.say("Tell me about your brother")}
    inn.say("Talk or I'll have you arrested")

    inn.talk.leave()
    inn.until(lambda _: inn.talk.write_up("duncan"))
    write_up = inn.talk.write_up("duncan")
    inn.talk.start(inn.game, inn.talk.snapshot())

    assert set(write_up) == answers
    assert inn.talk.write_up("duncan") == write_up


def test_a_chat_model_that_cannot_load_is_named_and_the_game_goes_on(inn, tmp_path):
    broken = tmp_path / "broken.gguf"
    broken.write_text("not a model")

    inn.talk.choose_model(str(broken))
    inn.until(lambda _: "broken.gguf" in notices(inn))
    inn.talk.choose_model(None)

    assert inn.talk.status.chat is None
    assert inn.approach("agnes")


def test_the_game_plays_through_a_download_that_then_fails(case, play, no_models, monkeypatch):
    network = Hold()

    def pull_defaults(store, progress, cancel, kinds):
        progress(Progress(store.default("voice").name, "downloading", 1, 4, 0.25))
        network.released.wait(60)
        raise ModelError("Cannot fetch the voices: no connection.")

    monkeypatch.setattr(ModelStore, "pull_defaults", pull_defaults)
    with closing(Talk(case, sound=False)) as talk:
        inn = play(talk)
        inn.approach("duncan")
        assert "Boathouse" in inn.say("Where were you tonight?")
        assert (talk.status.downloading, talk.status.progress) == ("Voices", 0.25)
        assert notices(inn) == ""

        network.released.set()
        inn.until_a(Notice)

        assert "no connection" in notices(inn)
        assert talk.status.downloading is None
        assert not any(model.installed for model in talk.models())
