import pygame
import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from pygame import KMOD_CTRL, KMOD_SHIFT, Event, FRect

from game.ui.editor import LONGEST_LINE, Editor
from game.ui.textbox import BY_WORD, TextBox

BOX = FRect(100, 100, 400, 44)


class Typist:
    def __init__(self, gui):
        self.gui, self.drafts, self.sent = gui, [], []
        self.box = TextBox("Line", self.drafts.append, self.sent.append)
        self.draw()

    def draw(self):
        self.gui.begin(self.gui.look)
        self.box.draw(self.gui, BOX, "Say something")
        self.gui.keep_focus()

    def send(self, kind, **fields):
        self.gui.handle(Event(kind, **fields))
        self.draw()

    def type(self, text):
        for letter in text:
            self.send(pygame.TEXTINPUT, text=letter)

    def key(self, key, mod=0, times=1):
        for _ in range(times):
            self.send(pygame.KEYDOWN, key=key, mod=mod)

    def click(self, x, to=None):
        self.send(pygame.MOUSEBUTTONDOWN, pos=(x, BOX.centery), button=1)
        self.send(pygame.MOUSEMOTION, pos=(to or x, BOX.centery))
        self.send(pygame.MOUSEBUTTONUP, pos=(to or x, BOX.centery), button=1)


@pytest.fixture
def typist(gui):
    return Typist(gui)


def test_every_change_is_drafted_and_enter_sends_the_line(typist):
    typist.type("Who?")
    typist.key(pygame.K_LEFT)
    typist.key(pygame.K_BACKSPACE)
    typist.type("y")
    typist.key(pygame.K_RETURN)

    assert typist.drafts == ["W", "Wh", "Who", "Who?", "Wh?", "Why?"]
    assert typist.sent == ["Why?"]
    assert typist.box.text == ""


def test_words_are_stepped_over_selected_and_erased_whole(typist):
    typist.type("where wasn't the cat")
    typist.key(pygame.K_BACKSPACE, BY_WORD)
    typist.key(pygame.K_LEFT, BY_WORD, times=2)
    typist.key(pygame.K_RIGHT, BY_WORD | KMOD_SHIFT)
    assert typist.box.editor.selected == "wasn't"

    typist.type("is")
    assert typist.box.text == "where is the "


def test_cut_paste_and_undo(typist):
    typist.type("one two")
    typist.key(pygame.K_a, KMOD_CTRL)
    typist.key(pygame.K_x, KMOD_CTRL)
    typist.key(pygame.K_v, KMOD_CTRL, times=2)
    assert typist.box.text == "one twoone two"

    typist.key(pygame.K_z, KMOD_CTRL)
    assert typist.box.text == "one two"


def test_a_pasted_page_becomes_one_line_of_bounded_length(typist):
    pygame.scrap.put_text("first\r\nsecond\x1b\t" + "long " * 100_000)
    typist.key(pygame.K_v, KMOD_CTRL)

    assert typist.box.text.startswith("first second long")
    assert len(typist.box.text) == LONGEST_LINE
    assert BOX.contains(typist.gui.caret)


def test_an_input_method_keeps_enter_until_it_commits(typist):
    typist.send(pygame.TEXTEDITING, text="さかば", start=3, length=0)
    typist.key(pygame.K_RETURN)
    assert (typist.sent, typist.drafts) == ([], [])

    typist.send(pygame.TEXTINPUT, text="酒場")
    typist.key(pygame.K_RETURN)
    assert typist.sent == ["酒場"]


def test_history_comes_back_and_keeps_the_unsent_line(typist):
    for line in ("first", "second"):
        typist.type(line)
        typist.key(pygame.K_RETURN)
    typist.type("thi")

    typist.key(pygame.K_UP, times=5)
    assert typist.box.text == "first"
    typist.key(pygame.K_DOWN, times=2)
    assert typist.box.text == "thi"


def test_a_letter_goes_with_its_accent(typist):
    typist.type("Zoe\u0308")
    typist.key(pygame.K_BACKSPACE)
    assert typist.box.text == "Zo"


def test_the_mouse_places_the_caret_and_selects(typist):
    typist.type("hello there")
    typist.click(BOX.x + 2)
    assert typist.box.editor.caret == 0

    typist.gui.now += 1
    typist.click(BOX.right - 4, to=BOX.x + 2)
    assert typist.box.editor.selected == "hello there"

    typist.gui.now += 1
    typist.click(BOX.x + 30)
    typist.click(BOX.x + 30)
    assert typist.box.editor.selected == "hello"


WAYS = st.sampled_from([-1, 1])
EDITS = st.one_of(
    st.tuples(st.just("insert"), st.text(max_size=30)),
    st.tuples(st.just("move"), WAYS, st.booleans(), st.booleans()),
    st.tuples(st.just("erase"), WAYS, st.booleans()),
    st.tuples(st.just("recall"), WAYS),
    st.tuples(st.sampled_from(["undo", "select_all", "select_word", "submit"])),
)


@seed(9)
@settings(max_examples=150, deadline=None, database=None)
@given(st.lists(EDITS, max_size=25))
def test_no_run_of_edits_breaks_the_line(edits):
    editor = Editor(limit=40)
    for name, *arguments in edits:
        getattr(editor, name)(*arguments)
        assert 0 <= editor.selection.start <= editor.selection.stop <= len(editor.text) <= 40
        assert editor.text.isprintable()
