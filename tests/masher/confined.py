"""The `gah` command, unable to change anything outside the working folder.

The masher types into boxes that take a path, where even `~bin` would name a folder of the system.
It can also open a table to friends, which must never be on a real network.
"""

import os
import sys

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT
PATHS_CHANGED = {"os.mkdir": 1, "os.remove": 1, "os.rmdir": 1, "os.rename": 2, "os.link": 2}


def confine_to(folder):
    def audit(event, arguments):
        if event == "socket.bind" and arguments[1][0] != "127.0.0.1":
            raise PermissionError(13, "outside this computer")
        if event == "open":
            paths = arguments[:1] if arguments[2] & WRITING else ()
        else:
            paths = arguments[: PATHS_CHANGED.get(event, 0)]
        for path in paths:
            if not isinstance(path, int):
                real = os.path.realpath(os.fsdecode(path))
                if real != os.devnull and os.path.commonpath([folder, real]) != folder:
                    raise PermissionError(13, "outside the scratch folder", real)

    sys.addaudithook(audit)


if __name__ == "__main__":
    import fcntl
    import termios

    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    confine_to(os.path.realpath(os.curdir))
    from gah.cli import main

    sys.exit(main())
