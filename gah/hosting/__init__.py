"""The SSH server, which gives each friend a seat's app and nothing else. Private.

`doors` is the way in, and needs no optional package until a door is opened.
"""

import warnings

# asyncssh names old ciphers, of which gah uses none, and each would put a warning on the screen.
warnings.filterwarnings("ignore", ".* is deprecated", module=r"asyncssh\.")
