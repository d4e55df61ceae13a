"""The addresses that a host can listen on, and who can reach each."""

from __future__ import annotations

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple

from gah.engine.model.errors import GahError
from gah.text import Message, msg
from gah.text.quoting import quoted

Address = IPv4Address | IPv6Address
LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
_VPN_RANGES = (ip_network("100.64.0.0/10"), ip_network("fd7a:115c:a1e0::/48"))
_VPN_ADAPTERS = ("tun", "utun", "tap", "wg", "wireguard", "tailscale", "zt", "zerotier", "ham")
_INNER_ADAPTERS = ("docker", "br-", "veth", "virbr", "vboxnet", "vmnet", "lxc", "lxd", "podman")
"""They lead only to containers and virtual machines."""


class Reach(NamedTuple):
    """An address, with what it means to listen on it."""

    address: str
    name: Message
    meaning: Message


_HERE = (
    msg("This computer"),
    msg("Only this computer can connect. For friends elsewhere, choose another address."),
)
_HOME = (
    msg("Local network"),
    msg(
        "Anyone on this network can connect and try a password, "
        "as can the internet if a router forwards the port."
    ),
)
_VPN = msg("VPN"), msg("Anyone on this VPN can connect and try a password.")
_PUBLIC = msg("Internet"), msg("Anyone on the internet can connect and try a password.")
_ALL = (
    msg("Every network"),
    msg(
        "Anyone who can reach this computer, perhaps from the internet, "
        "can connect and try a password."
    ),
)


def checked_address(text: str) -> str:
    """An IP address in its usual spelling, or `GahError`."""
    bare = text.strip().removeprefix("[").removesuffix("]")
    try:
        return str(ip_address(LOOPBACK if bare.lower() == "localhost" else bare))
    except ValueError:
        problem = msg("{text} is not an IP address. This computer can listen on: {addresses}.")
        raise GahError(problem.fill(text=quoted(text), addresses=known_addresses())) from None


def known_addresses() -> str:
    """Those on offer, for an error to name."""
    return ", ".join(reach.address for reach in addresses())


def addresses() -> list[Reach]:
    """The loopback address, then those of this computer's networks, then all of them at once."""
    return [reach_of(address) for address in (LOOPBACK, *map(str, _own()), EVERYWHERE)]


def reach_of(address: str) -> Reach:
    """What listening on an address means."""
    ip = ip_address(address)
    if ip.is_loopback:
        return Reach(address, *_HERE)
    if ip.is_unspecified:
        return Reach(address, *_ALL)
    if any(ip in vpn for vpn in _VPN_RANGES) or _own().get(ip, "").startswith(_VPN_ADAPTERS):
        return Reach(address, *_VPN)
    return Reach(address, *(_PUBLIC if ip.is_global else _HOME))


def address_to_call(address: str) -> str:
    """What a friend types, for a host that listens on an address."""
    ip = ip_address(address)
    if not ip.is_unspecified:
        return address
    fallback = LOOPBACK if ip.version == 4 else "::1"
    return next((str(own) for own in _own(ip.version)), fallback)


def _own(version: int = 4) -> dict[Address, str]:
    """This computer's addresses that another one could call, each with its adapter's name."""
    import ifaddr

    try:
        adapters = ifaddr.get_adapters()
    except OSError:  # a system that will not say
        return {}
    found = {
        ip_address(each.ip if isinstance(each.ip, str) else each.ip[0]): adapter.nice_name.lower()
        for adapter in adapters
        for each in adapter.ips
    }
    return {
        ip: name
        for ip, name in found.items()
        if ip.version == version
        and not (ip.is_loopback or ip.is_link_local or name.startswith(_INNER_ADAPTERS))
    }
