"""Finds a port to listen on, or says why there is none."""

from __future__ import annotations

import errno
import socket

from gah.engine.model.errors import GahError
from gah.hosting.addresses import known_addresses
from gah.storage.files.faults import reason_of
from gah.text import msg

USUAL_PORTS = range(4224, 4234)
ANY_PORT = 0


def listen(address: str, port: int | None, before: int) -> socket.socket:
    """Unless told otherwise a game keeps the port that it had before, which its friends know."""
    if port is None:
        ports = [before] if before else list(USUAL_PORTS)
    else:
        ports = [before, ANY_PORT] if port == ANY_PORT and before else [port]
    for each in ports[:-1]:
        try:
            return _bound(address, each)
        except OSError:
            continue
    try:
        return _bound(address, ports[-1])
    except OSError as error:
        raise GahError(_why_not(address, ports[-1], error)) from error


def _bound(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    return socket.create_server((address, port), family=family)


def _why_not(address: str, port: int, error: OSError) -> str:
    if error.errno == errno.EADDRINUSE:
        text = msg("Port {port} is in use. Stop the program that has it, or choose another port.")
    elif error.errno == errno.EACCES:
        text = msg("You may not listen on port {port}. Choose another, above 1023.")
    elif error.errno == errno.EADDRNOTAVAIL:
        text = msg("{address} is no address of this computer. It can listen on: {addresses}.")
        text = text.fill(addresses=known_addresses())
    else:
        text = msg("Cannot listen on {address}, port {port}: {reason}.", reason=reason_of(error))
    return text.fill(address=address, port=str(port))
