"""Puts together what the table shows now."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from gah.session import Notices, StoryStep
from gah.tui.paint import Run
from gah.tui.panels import spots
from gah.tui.panels.log import log_line, stories
from gah.tui.panels.scene import Button, Prompt, Scene, Tableau
from gah.tui.table import asking
from gah.tui.table.follower import Follower
from gah.tui.table.pointer import Pointer


def busy_with(follower: Follower) -> str:
    """What is being thought about."""
    notices = follower.watcher.notices
    if notices.thinking is not None and not follower.is_telling:
        return f"{follower.watcher.table.seats[notices.thinking].name} is thinking"
    return "Thinking of a hint" if notices.is_hinting else ""


def scene_of(follower: Follower, pointer: Pointer, keys: Mapping[str, str], lesson: str) -> Scene:
    """The table with its prompt."""
    chooser, watcher, told = pointer.chooser, follower.watcher, follower.step or follower.scoring
    scene = Scene(
        chooser.tableau,
        events=watcher.log[: told.end] if told else watcher.log,
        before=follower.before,
        is_concealed=follower.holder != chooser.table.seat,
        status=_status(watcher.notices),
        keys=keys,
    )
    if step := follower.step:
        return replace(scene, prompt=_telling(follower, chooser.tableau, step), acting=step.seat)
    if follower.scoring:
        return replace(scene, prompt=Prompt("Scoring"))
    return replace(
        scene,
        prompt=_prompt(follower, pointer, keys, lesson),
        cursor=chooser.cursor,
        lit=frozenset(chooser.lit),
        picked=chooser.picked,
        boosted=chooser.boosted,
        forward=(*asking.forward(chooser), pointer.recent),
        hints=asking.hints(chooser, can_redo=watcher.can_redo),
    )


def _status(notices: Notices) -> list[Run]:
    status = [Run("assisted ", "muted")] if notices.assisted else []
    if notices.unsaved:
        return [*status, Run(" not saved ", "bad fill bold", spots.command("save_elsewhere"))]
    return [*status, Run("saved", "good", spots.command("save_as"))]


def _telling(follower: Follower, tableau: Tableau, step: StoryStep) -> Prompt:
    line = [run._replace(style=f"{run.style} bold") for run in log_line(tableau, step.lines[0])]
    return Prompt(
        f"{tableau.name(step.seat or 0).text}'s turn",
        story=stories(tableau, follower.watcher.log[follower.story_start : step.start]),
        detail=[line],
        buttons=[Button(spots.command("back"), "Any key skips")],
    )


def _prompt(follower: Follower, pointer: Pointer, keys: Mapping[str, str], lesson: str) -> Prompt:
    chooser, notices, busy = pointer.chooser, follower.watcher.notices, busy_with(follower)
    if pointer.complaint:
        detail = [asking.complaint(pointer.complaint)]
    else:
        detail = asking.detail(chooser, pointer.hovered or chooser.cursor)
    story = stories(chooser.tableau, follower.watcher.log[follower.story_start :])
    is_news = follower.is_news and not chooser.has_moved and not pointer.hovered
    if notices.unsaved:
        text = f"Not saved ({keys['save_elsewhere']} saves elsewhere): {notices.unsaved}"
        story, is_news = [[Run(text, "bad")]], True
    prompt = Prompt(busy or "Waiting", story=story, is_news=is_news, detail=detail)
    if chooser.table.is_over or notices.halted is not None:
        is_over = chooser.table.is_over
        title, label = ("The game is over", "Results") if is_over else ("Stopped", "Try again")
        button = Button(spots.command("choose"), label, "choose")
        return replace(prompt, title=title, buttons=[button])
    if not chooser.question or busy:
        return prompt
    return replace(
        prompt,
        title=asking.title(chooser),
        question=asking.question(chooser),
        lesson=lesson,
        buttons=asking.buttons(chooser),
    )
