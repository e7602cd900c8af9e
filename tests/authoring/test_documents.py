import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from npc_authoring import Authored, ContentError, Document, Problem, documents


class Note(Authored):
    text: str
    asks: tuple[str, ...] = ()


def refusal(text):
    with pytest.raises(ContentError) as refused:
        Document.parse(text, Path("note.yaml")).validate(Note)
    return str(refused.value)


@pytest.mark.parametrize(
    "written", ["no", "Yes", "on", "007", "12:30", "2027-01-02", "C#", "12", "=", "l'été"]
)
def test_unquoted_text_stays_as_it_was_typed(written):
    assert Document.parse(f"text: {written}").validate(Note).text == written


@pytest.mark.parametrize("comment", ["# why", " #why", " # 2 reasons"])
def test_a_comment_is_still_a_comment(comment):
    assert Document.parse(f"text: Go home. {comment}").data == {"text": "Go home."}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("text: I sleep in room #4.", '1: YAML drops the "#"'),
        ("text: A.\nasks: #1 or #2?", '2: YAML drops the "#"'),
        ("text: We are #blessed", '1: YAML drops the "#"'),
        ("text: Listen: go home.", '1: unexpected ":"'),
        ("text: A.\nasks:\n  - Tell me: who?", "3: asks: this should be text"),
        ("text: !Hola amigo", '1: put quotation marks around text that starts with "!"'),
        ("text: !!python/name:os.system x", 'starts with "!"'),
        ("text: {{line}}", 'starts with "{"'),
        ("text:\xa0A.\nasks: []", "1: there is a no-break space"),
        ("```yaml\ntext: A.\n```", "1: remove the ``` lines"),
        ('{\n// why\n"text": "A."}', '2: a comment starts with "#"'),
        ("text: true", "put quotation marks"),
        ("text: A.\ntext: B.", '2: the key "text" appears twice'),
        ("text: A.\nasks:\n\t- B", "3: YAML is indented with spaces"),
        ('asks: []\ntext: "A.\n\n', "starts on line 2"),
        ("text: A.\naks: []", '2: unknown key "aks". Did you mean "asks"? Valid: asks, text.'),
        ("{text: Behind it, something red.}", 'a comma cuts off "something red."'),
        ("text: " + "9" * 5000, "cannot read"),
        ('text: "\\UFFFFFFFF"', "not YAML"),
        ("%YAML 1.9\n---\ntext: A.", "note.yaml"),
        ("", '"text" is missing'),
    ],
    ids=lambda text: text[:30],
)
def test_what_yaml_would_misread_is_refused_with_its_line(text, reason):
    assert reason in refusal(text)


def test_anchors_merges_and_blank_keys_work():
    document = Document.parse("a: &a {text: A., asks: }\nb: {<<: *a, text: B.}")
    assert Note.model_validate(document.data["b"]) == Note(text="B.")


def bomb(leaf):
    levels = (f"l{at}: &l{at} [{', '.join([f'*l{at - 1}'] * 9)}]" for at in range(1, 12))
    return "\n".join([f"l0: &l0 {leaf}", *levels])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (bomb("[]"), "100,000 values"),
        (bomb("x" * 20_000), "16 MiB"),
        ("a: &a [*a]", "nests deeper"),
        ("a: &a {<<: *a}", "nests deeper"),
        ("[" * 50 + "]" * 50, "nests deeper"),
        ("[" * 100_000, "nests deeper"),
    ],
    ids=["many values", "much text", "a loop", "a loop of merges", "deep", "very deep"],
)
def test_a_small_file_cannot_fill_the_memory(text, reason):
    assert reason in refusal(text)


def test_values_are_counted_before_the_rest_of_the_file_is_parsed(monkeypatch):
    monkeypatch.setattr(documents, "MAX_VALUES", 100)

    assert len(Document.parse("".join(f"k{n}: a\n" for n in range(99))).data) == 99
    assert "100 values" in refusal("- a\n" * 200 + "- [never closed")


def test_a_file_saved_on_windows_is_read(tmp_path):
    (path := tmp_path / "é.yaml").write_bytes("text: Zoë\r\nasks: [B]\r\n".encode("utf-8-sig"))
    assert Document.read(path).validate(Note) == Note(text="Zoë", asks=("B",))


def test_an_accent_that_is_saved_apart_from_its_letter_is_joined_to_it(tmp_path):
    (path := tmp_path / "note.yaml").write_text("text: Zoe\u0308", encoding="utf-8")
    assert Document.read(path).data == {"text": "Zo\u00eb"}


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_is_named_as_the_cause(tmp_path, encoding):
    (path := tmp_path / "note.yaml").write_bytes("text: Zoë".encode(encoding))
    with pytest.raises(ContentError, match="save the file as UTF-8"):
        Document.read(path)


def test_a_folder_and_a_huge_file_are_refused(tmp_path):
    (path := tmp_path / "note.yaml").write_bytes(b"#" * (documents.MAX_YAML_BYTES + 1))
    for unreadable, reason in [(path, "larger than 4 MiB"), (tmp_path, "cannot read")]:
        with pytest.raises(ContentError, match=reason):
            Document.read(unreadable)


def test_a_problem_cannot_drive_the_terminal():
    assert str(Problem("a\x1b[2Jb", Path("f"), 3)) == "f:3: a[2Jb"


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-1e30, 1e30) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=10,
)


@given(st.dictionaries(st.text(), JSON), st.sampled_from([None, 2, "\t"]), st.booleans())
def test_any_json_reads_as_json(data, indent, escaped):
    text = json.dumps(data, indent=indent, ensure_ascii=escaped, separators=(",", ":"))
    assert Document.parse(text, Path("a.json")).data == data


@settings(max_examples=300)
@given(st.text() | st.text("a1 \n:-[]{},&*!#|>'\"%<?.\\"))
def test_any_text_is_a_document_or_a_clear_error(text):
    with suppress(ContentError):
        assert Document.parse(text).lines[()] == 1
