"""What is kept when a bug, in gah or in a plugin, stops a move."""

from __future__ import annotations

import platform
import traceback
from contextlib import suppress
from datetime import datetime
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from tempfile import NamedTemporaryFile

from gah.engine.back_doors import timeline_of
from gah.folders import home
from gah.packs.loading.plugins import installed
from gah.storage.save_file import SaveFile
from gah.text import Message, joined, msg
from gah.text.finishing import escaped
from gah.windows import shown_path

PACKAGE = "grand-austria-hotel"
_MOVES_SHOWN = 20
_SUMMARY_LENGTH = 200


def release() -> str:
    """The version of gah that is installed."""
    try:
        return version(PACKAGE)
    except PackageNotFoundError:
        return "unknown"


def report_crash(error: BaseException, save_file: SaveFile | None = None) -> str:
    """Save the game and write a report. Return a short message that says where both are."""
    summary = traceback.format_exception_only(error)[0].strip()[:_SUMMARY_LENGTH]
    if plugin := _plugin_in(error):
        text = msg("Something went wrong in the plugin {plugin} ({error}).")
        sentences = [text.fill(plugin=repr(plugin), error=summary)]
    else:
        sentences = [msg("Something went wrong ({error}).", error=summary)]
    if save_file:
        sentences.append(_save(save_file))
    if report := _write(_report(error, save_file)):
        sentences.append(msg("The crash report is {path}", path=shown_path(report)))
    else:
        sentences.append(msg("No report could be written."))
    return escaped(joined(sentences, " "))


def _plugin_in(error: BaseException) -> str | None:
    """The plugin whose code ran last before the error was raised."""
    names = {point.module.partition(".")[0]: name for name, point in installed().items()}
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    packages = (frame.f_globals.get("__name__", "").partition(".")[0] for frame in frames[::-1])
    return next((names[package] for package in packages if package in names), None)


def _save(save_file: SaveFile) -> Message:
    outcome = msg("The game could not be saved again; its last save is {path}.")
    with suppress(Exception):  # the bug may lie in saving itself
        if save_file.save():
            outcome = msg("The game is saved as it was before that move, in {path}.")
    return outcome.fill(path=shown_path(save_file.path))


def _report(error: BaseException, save_file: SaveFile | None) -> str:
    lines = [f"gah {release()}, Python {platform.python_version()}, {platform.platform()}"]
    if save_file:
        state = timeline_of(save_file.game).state
        content = state.rules.content
        lines += [
            f"Save: {save_file.path}",
            f"Seats: {[seat.text for seat in state.setup.seats]}",
            f"Seed: {state.seed}; options: {dict(state.setup.options)}",
            f"Packs: {dict(content.packs)}; plugins: {dict(content.plugins)}",
            f"Last moves: {save_file.game.history[-_MOVES_SHOWN:]}",
        ]
    lines += ["", *"".join(traceback.format_exception(error)).splitlines()]
    return "".join(f"{escaped(line)}\n" for line in lines)


def _write(report: str) -> Path | None:
    """Into gah's own folder or, if that is what has failed, the system's temporary one."""
    prefix = f"gah-crash-{datetime.now():%Y%m%d-%H%M%S}-"
    for folder in (home() / "crashes", None):
        with suppress(OSError):
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
            with NamedTemporaryFile(suffix=".txt", prefix=prefix, dir=folder, delete=False) as file:
                file.write(report.encode())
            return Path(file.name)
    return None
