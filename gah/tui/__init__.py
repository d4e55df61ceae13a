"""The Textual app. It knows no rules. Private."""

import os

# A change of layout is drawn at Textual's next tick, and at its usual 60 a second that wait is a
# third of a key's time. Nothing ticks while the app waits. Textual reads this when it is imported.
os.environ.setdefault("TEXTUAL_FPS", "240")

# By the convention only a value switches colour off, but Textual goes by the name alone.
if os.environ.get("NO_COLOR") == "":
    del os.environ["NO_COLOR"]
