"""How much a client may ask for. docs/hosting.md states each figure."""

from gah.session.friends.allowance import Rate

# Before a connection has a seat

MOST_WAITING, MOST_WAITING_FROM_ONE = 32, 16
LOGIN_SECONDS = 120
LOGIN_BYTES = 64 * 1024
HANDSHAKES = Rate(20, 5)
"""From one address. Any further one waits."""
HANDSHAKE_WAIT = 1.0
MOST_TRIES = 3
TRY_WAITS = (1.0, 2.0, 3.0)
"""The seconds until a password is answered, after an address's first, second and later mistakes."""
FORGIVEN_SECONDS = 600
MOST_ADDRESSES = 1000
"""Whose mistakes are remembered."""
WARNINGS = Rate(10, 1 / 60)
"""To the host: of wrong passwords, and apart from those, of errors that nobody has caught."""
MOST_CHANNELS = 4

# At the table

MOST_COLUMNS, MOST_ROWS = 300, 100
RESIZES = Rate(4, 2)
KEYS = Rate(100, 40)
"""With clicks and pastes. A key that is held down repeats about 30 times a second."""
POINTER_MOVES = Rate(100, 60)
"""With turns of the wheel."""
BUSY_MILLISECONDS = Rate(2000, 300)
"""Of the host's time, for looking around. A move is drawn for everyone, and does not count."""
TYPED_BYTES = Rate(8 * 1024, 4 * 1024)
"""No hand comes near it, so a client that passes it is shown out."""
WIRE_BYTES = Rate(64 * 1024, 32 * 1024)
"""All that SSH carries to the host, whatever it is for."""
UNSENT_BYTES = 256 * 1024
"""While more than this waits for a client, it is sent no frames."""
SILENT_SECONDS, MOST_SILENCES = 30, 3
"""A client is asked for a sign of life so often, and dropped when it has owed so many."""
GOODBYE_SECONDS = 2
