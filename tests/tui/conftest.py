import pytest
from textual.css import stylesheet

from tests.tui.driving import running


@pytest.fixture(autouse=True, scope="session")
def style_sheets_are_parsed_once():
    """Hundreds of apps have the same ones."""
    parse, parsed = stylesheet.parse, {}

    def recall(scope, css, read_from, variable_tokens, **options):
        values = (token.value for tokens in variable_tokens.values() for token in tokens)
        key = scope, css, read_from, *options.items(), "".join(values)
        if key not in parsed:
            parsed[key] = list(parse(scope, css, read_from, None, variable_tokens, **options))
        return parsed[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stylesheet, "parse", recall)
        yield


@pytest.fixture
def launch():
    """`async with launch(session=None, size=(80, 24)) as user` runs the app."""
    return running


@pytest.fixture
def write_file(gah_home):
    """Write a file under the home folder, as a player would with an editor."""

    def write(name, text):
        path = gah_home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def write_mod(write_file):
    """Put a mod in the mods folder."""

    def write(id, cards="", manifest=""):
        head = f'id = "{id}"\nname = "[b]{id}"\nversion = "1"\nformat = 1\n'
        write_file(f"mods/{id}/pack.toml", head + manifest)
        return write_file(f"mods/{id}/cards.toml", cards).parent

    return write
