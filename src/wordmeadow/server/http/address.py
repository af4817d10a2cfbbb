"""An address that phones can reach."""

import re
from ipaddress import IPv4Address, ip_address
from typing import Literal
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection

from wordmeadow.server.config import Config

# Adapters of containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach. Linux and
# macOS give a short name, and Windows the driver's description.
_VIRTUAL = re.compile(
    r"^(br-|bridge\d|cni|feth|flannel|incus|ipsec|lx[cd]|podman|ppp|tap|u?tun|veth|virbr|vme?net|vnic|wg|zt)"
    r"|docker|hyper-v|loopback|tailscale|tap-|tunnel|vbox|virtual|vmware|vpn|wireguard|zerotier"
)
_WIRED_OR_WIFI = re.compile(r"^(en|eth|wl)|802\.11|ethernet|gbe|wi-?fi|wireless|wlan")
_PRIVATE_NAMES = (".local", ".lan", ".home", ".home.arpa", ".internal")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest home network first. Nothing is sent to find them."""
    found = [
        (adapter.nice_name, IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return ranked(found)


def ranked(adapters: list[tuple[str, IPv4Address]]) -> list[str]:
    def rank(adapter: tuple[str, IPv4Address]) -> tuple[bool, ...]:
        name, ip = adapter
        return (
            bool(_VIRTUAL.search(name.lower())),
            ip.is_link_local,
            # No list of names is complete. A machine is the router of the networks that it makes up itself.
            str(ip).endswith(".1"),
            not _WIRED_OR_WIFI.search(name.lower()),
            not ip.is_private,
            not str(ip).startswith("192.168."),
        )

    return [str(ip) for _, ip in sorted(adapters, key=rank) if not ip.is_loopback]


def is_local(hostname: str) -> bool:
    """Whether a name means "this machine", and so nothing to any other."""
    try:
        address = ip_address(hostname)
    except ValueError:
        return hostname == "localhost" or hostname.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def reach_of(url: str) -> Literal["computer", "network", "anyone"]:
    """Who can open an address.

    >>> [reach_of(f"http://{name}/") for name in ("localhost", "192.168.1.7", "laptop.local", "example.org")]
    ['computer', 'network', 'network', 'anyone']
    """
    name = urlsplit(url).hostname or ""
    if is_local(name):
        return "computer"
    try:
        return "anyone" if ip_address(name).is_global else "network"
    except ValueError:
        return "anyone" if "." in name and not name.endswith(_PRIVATE_NAMES) else "network"


def for_phones(request: HTTPConnection, config: Config) -> str:
    """The base of links and QR codes, ending in a slash."""
    if config.tunnel and config.tunnel.url:
        return config.tunnel.url
    if config.public_url:
        return config.public_url
    opened = str(request.base_url)
    return config.lan_url if config.lan_url and is_local(urlsplit(opened).hostname or "") else opened
