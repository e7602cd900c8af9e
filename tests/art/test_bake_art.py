import pygame
import pytest

from tools.bake_art import main

LEFT = '<rect width="10" height="10" fill="url(#red)"/>'
RIGHT = '<rect x="10" width="10" height="10" fill="blue"/>'


def draw(art, name, body):
    source = art / "svg" / name
    source.parent.mkdir(parents=True, exist_ok=True)
    source.write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10">'
        '<defs><linearGradient id="red"><stop stop-color="red"/></linearGradient></defs>'
        f"{body}</svg>"
    )
    return source


def test_a_plain_drawing_becomes_one_larger_picture(tmp_path):
    draw(tmp_path, "clues/key.svg", LEFT)

    assert main([str(tmp_path)]) == 0

    assert pygame.image.load(tmp_path / "clues/key.png").get_size() == (30, 15)


def test_each_layer_is_baked_alone_with_the_shared_definitions(tmp_path):
    body = f'<g id="layer-back">{LEFT}</g><g id="layer-front">{RIGHT}</g>'

    assert main([str(draw(tmp_path, "rooms/hall.svg", body))]) == 0

    back = pygame.image.load(tmp_path / "rooms/hall/back.png")
    front = pygame.image.load(tmp_path / "rooms/hall/front.png")
    assert (back.get_at((5, 5)), back.get_at((25, 5)).a) == ((255, 0, 0, 255), 0)
    assert (front.get_at((25, 5)), front.get_at((5, 5)).a) == ((0, 0, 255, 255), 0)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("<g>", "mismatched tag"),
        ('<g id="layer-a"/><g id="layer-a"/>', 'two layers are named "a"'),
        ('<g id="layer-../a"/>', "must be letters"),
    ],
)
def test_a_faulty_drawing_is_named_and_writes_nothing(tmp_path, capsys, body, cause):
    source = draw(tmp_path, "rooms/hall.svg", body)

    assert main([str(source)]) == 1

    complaint = capsys.readouterr().err
    assert "hall.svg" in complaint and cause in complaint
    assert not list(tmp_path.rglob("*.png"))


def test_a_folder_without_drawings_is_refused(tmp_path, capsys):
    assert main([str(tmp_path)]) == 1
    assert "no SVG file" in capsys.readouterr().err
