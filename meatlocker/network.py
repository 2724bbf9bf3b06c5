"""Where the server listens, and how other devices reach it."""

import errno
import ipaddress
import socket

import psutil

from meatlocker.errors import StartError


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=host == "::")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise StartError(f"Port {port} is in use. Stop what is using it, or choose another with --port.") from None
        raise StartError(f"Cannot listen on {host}, port {port}: {error.strerror}") from None


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def local_url(host: str, port: int) -> str:
    return url("127.0.0.1" if ipaddress.ip_address(host).is_unspecified else host, port)


def lan_urls(host: str, port: int) -> list[str]:
    """The URLs that other devices may reach, likeliest first."""
    bound = ipaddress.ip_address(host)
    if not bound.is_unspecified:
        return [] if bound.is_loopback else [url(host, port)]
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        nic
        for name, nics in psutil.net_if_addrs().items()
        for nic in nics
        if name in up and nic.family == socket.AF_INET and not nic.address.startswith(("127.", "169.254."))
    ]
    # A VPN has no broadcast address, and a bridge for containers or virtual machines takes its network's first.
    found.sort(key=lambda nic: (not nic.broadcast, nic.address.endswith(".1"), not nic.address.startswith("192.168.")))
    return [url(nic.address, port) for nic in found]
