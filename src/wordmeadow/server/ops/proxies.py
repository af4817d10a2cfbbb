"""The addresses that a `--trust-proxy` value stands for."""

from ipaddress import IPv4Network, IPv6Network, ip_network

_NAMES = {"localhost": ("127.0.0.1", "::1"), "*": ("0.0.0.0/0", "::/0")}
_MAPPED = IPv6Network("::ffff:0:0/96")


def networks_of(proxy: str) -> list[str]:
    """Every form in which `proxy` can reach us. Raises `ValueError` for what could match no connection.

    uvicorn compares these literally, and silently never matches one that it cannot read.
    """
    networks = [ip_network(each, strict=False) for each in _NAMES.get(proxy.lower(), (proxy,))]
    if any(each.num_addresses == 1 and each.network_address.is_unspecified for each in networks):
        raise ValueError(proxy)
    return [str(form) for network in networks for form in _forms(network)]


def _forms(network: IPv4Network | IPv6Network) -> list[IPv4Network | IPv6Network]:
    """A socket that listens on IPv6 too reports an IPv4 peer as ::ffff:a.b.c.d."""
    if isinstance(network, IPv4Network):
        return [network, IPv6Network(f"::ffff:{network.network_address}/{network.prefixlen + 96}")]
    if network.subnet_of(_MAPPED):
        return [network, IPv4Network((network.network_address.ipv4_mapped, network.prefixlen - 96))]
    return [network]
