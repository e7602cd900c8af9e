"""Subtitles, the log and the notebook all follow what the player has really heard."""

from game.talk import Asked, Finished, Notice, Subtitle
from npc_runtime.testing import Hold, tone

ALIBI = "Where were you tonight?"


def test_a_subtitle_waits_for_its_audio(voiced):
    voiced.approach("duncan")
    voiced.skipping = False
    voiced.talk.say(ALIBI)

    shown = [event for event in voiced.until_a(Subtitle) if isinstance(event, Subtitle)]

    assert shown[-1].text == voiced.headset.sounding.clip.text
    assert shown[-1].seconds == voiced.headset.sounding.clip.seconds
    assert voiced.testimony == []


def test_testimony_that_is_cut_short_is_not_sealed(voiced):
    voiced.approach("duncan")
    voiced.skipping = False
    voiced.talk.say(ALIBI)
    voiced.until_a(Subtitle)

    voiced.talk.leave()
    after = voiced.until(lambda frame: not frame.busy)

    warning, finished = after
    assert "cut short" in warning.happening.text
    assert finished == Finished("duncan", unsworn=True)
    assert voiced.testimony == []
    assert "scream" not in voiced.game.view.log()[-1].text


def test_skipped_sentences_count_as_read(voiced):
    voiced.approach("duncan")
    voiced.skipping = False
    voiced.talk.say(ALIBI)

    voiced.talk.skip()
    reply = voiced.reply()

    assert voiced.testimony == [("duncan", "alibi")]
    assert voiced.game.view.log()[-1].text == reply


def test_an_answer_counts_if_only_the_models_afterthought_is_cut_short(voiced):
    voiced.approach("duncan")
    voiced.chat.replies = [[Hold()]]
    voiced.talk.say("Tell me about your brother")
    voiced.until(lambda _: voiced.knows("heard.duncan.brother"))
    assert voiced.update().busy

    voiced.talk.leave()

    assert voiced.game.view.log()[-1].text.startswith("Col.")


def test_the_models_words_carry_no_seal_and_its_inventions_are_not_heard(voiced):
    voiced.approach("duncan")
    voiced.chat.replies = ["I saw Lord Pemberton climb the drainpipe.", "I don't like your tone."]

    reply = voiced.say("If you say so")

    assert reply == "I don't like your tone."
    assert not voiced.all(Subtitle)[-1].sealed
    assert voiced.testimony == []


def test_the_model_adds_nothing_to_testimony_or_to_a_question_that_awaits_a_yes(voiced):
    voiced.approach("barnaby")
    voiced.chat.requests.clear()

    assert voiced.say(ALIBI).endswith("at no extra charge.")
    assert voiced.say("I'll take a beer").endswith("Shall we shake on it?")
    assert voiced.chat.requests == []


def test_a_locked_secret_reaches_no_prompt(voiced):
    voiced.approach("duncan")

    voiced.say("What happened in his room?")
    voiced.say("Nice weather")

    assert voiced.chat.seen
    assert "roared" not in voiced.chat.seen.lower()


def test_a_sale_that_is_interrupted_has_still_happened_once(voiced):
    voiced.approach("barnaby")
    voiced.say("I'll take a beer")
    voiced.skipping = False
    voiced.talk.say("Yes")
    voiced.until_a(Subtitle)
    voiced.skipping = True

    voiced.say("Yes")

    assert voiced.coins == 5
    assert len(voiced.all(Finished)) == 4


def test_speech_does_what_typing_does(voiced):
    voiced.approach("duncan")
    voiced.hearing.text = ALIBI

    voiced.talk.partner.hear(tone(0.6), end=True)
    voiced.until_a(Finished)

    assert voiced.all(Asked) == [Asked("duncan", ALIBI, spoken=True)]
    assert voiced.testimony == [("duncan", "alibi")]


def test_silence_starts_no_turn_and_the_player_is_told(voiced):
    voiced.approach("duncan")

    voiced.talk.partner.hear(bytes(16000), end=True)
    (notice,) = voiced.until_a(Notice)

    assert "No words were heard" in notice.text


def test_a_narrated_line_is_voiced_and_not_logged_again(voiced):
    log = voiced.game.view.log()

    voiced.talk.narrate("barnaby", "Shut the door, friend. That's my heat.")

    assert voiced.reply() == "Shut the door, friend. That's my heat."
    assert voiced.game.view.log() == log


def test_go_on_brings_back_testimony_that_was_cut_short(voiced):
    voiced.approach("duncan")
    voiced.skipping = False
    voiced.talk.say(ALIBI)
    voiced.until_a(Subtitle)
    voiced.skipping = True

    assert voiced.say("Sorry, go on").startswith("Boathouse")
    assert voiced.testimony == [("duncan", "alibi")]


def test_testimony_that_a_cough_cuts_short_starts_again_by_itself(voiced):
    voiced.approach("duncan")
    voiced.skipping = False
    voiced.talk.say(ALIBI)
    voiced.until_a(Subtitle)
    voiced.talk.interrupt()
    voiced.skipping = True

    voiced.talk.partner.hear(bytes(16000), end=True)
    voiced.until(lambda _: voiced.testimony)

    assert voiced.all(Asked) == [Asked("duncan", ALIBI)]
