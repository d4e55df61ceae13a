import pytest

from gah.cli import main


@pytest.fixture
def run(capsys):
    """Runs a command in this process, and gives its status, output and errors."""

    def run(*argv):
        try:
            status = main(list(map(str, argv)))
        except SystemExit as exit:
            status = exit.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def opened(monkeypatch):
    """In a terminal, with the app replaced by a list of what it was opened on."""
    sessions = []
    monkeypatch.setattr("gah.cli.play._has_terminal", lambda: True)
    monkeypatch.setattr("gah.tui.app.run", lambda session, doors: sessions.append(session) or 0)
    return sessions
