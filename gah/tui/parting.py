"""The last words, once the terminal is the shell's again."""

import sys

from gah import shell
from gah.session import Session
from gah.storage.saves import resume_command
from gah.text import msg, say, tr
from gah.text.finishing import escaped


def say_goodbye(session: Session | None, crash_message: str, *, was_hosted: bool = False) -> int:
    """Tell what has become of the game, and return the exit status."""
    if crash_message:
        print(say(crash_message), file=sys.stderr)
        return 1
    if session and session.problem:
        print(tr("The game is not saved. {problem}", problem=session.problem), file=sys.stderr)
        return 1
    if session and not session.is_over and was_hosted:
        text = msg('Your game is saved. To host it again, choose "Play with friends" in: {command}')
        print(escaped(say(text.fill(command=shell.command()))))
    elif session and not session.is_over:
        command = resume_command(session.path)
        print(escaped(tr("Your game is saved. To go on with it: {command}", command=command)))
    elif session and session.rules.challenge:
        from gah.session.career import line_to_share

        if line := line_to_share(session):
            print(escaped(say(line)))
    return 0
