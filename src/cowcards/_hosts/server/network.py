"""Where other devices can reach this server, and opening it to the home network."""

import ipaddress
from collections.abc import Awaitable, Callable
from typing import Protocol
from urllib.parse import urlsplit

import ifaddr
import segno
from starlette.requests import HTTPConnection

from cowcards._hosts.server.options import Options
from cowcards._runtime.refusals import NotAllowedError, NotNowError
from cowcards._runtime.wire.answers import Link, QrCode
from cowcards._text import message

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg")
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")


class ExtraServer(Protocol):
    """A further address on which the server listens."""

    @property
    def url(self) -> str: ...

    async def close(self) -> None: ...


StartExtraServer = Callable[[str], Awaitable[ExtraServer]]


def home_address() -> str | None:
    """This machine's address on a private network, as a home router would have given it."""
    addresses = [
        ipaddress.IPv4Address(ip.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS)
        and "virtual" not in adapter.nice_name.lower()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [str(a) for a in addresses if a.is_private and not (a.is_loopback or a.is_link_local)]
    return min(usable, key=lambda a: (a[:8] != "192.168.", a[:3] != "10."), default=None)


def is_own_machine(host: str | None) -> bool:
    """Whether a name or an address always means the machine that uses it."""
    try:
        address = ipaddress.ip_address(host or "")
    except ValueError:
        return f".{host}".endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def _is_global(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.removeprefix("::ffff:")).is_global
    except ValueError:
        return False


def listens_everywhere(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_unspecified
    except ValueError:
        return host in ("", "0")


class NetworkAccess:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._extra_server: ExtraServer | None = None
        self.start_extra_server: StartExtraServer | None = None
        """Set by `listening`, once the server has a port."""
        self.listening_url: str | None = None
        """The best address of the main listener. `listening` sets it too."""

    @property
    def wifi_open(self) -> bool:
        return self._extra_server is not None

    def url(self, request: HTTPConnection) -> str | None:
        """Returns the base URL of a link for another device, which is never localhost."""
        if self._options.public_url:
            return self._options.public_url
        if not is_own_machine(request.url.hostname):
            return f"{request.url.scheme}://{request.url.netloc}"
        if self._extra_server:
            return self._extra_server.url
        if listens_everywhere(self._options.host) and (address := home_address()):
            return str(request.base_url.replace(hostname=address)).rstrip("/")
        return None

    def usual_url(self) -> str | None:
        """Returns the base URL of a link that no request asked for. It may be localhost."""
        extra = self._extra_server.url if self._extra_server else None
        return self._options.public_url or extra or self.listening_url

    def link(self, request: HTTPConnection, path: str) -> Link:
        start = self.url(request)
        return {
            "url": start and start + path,
            "qr": _qr_code(start + path) if start else None,
            "can_open_wifi": self.may_open_wifi(request),
        }

    def is_from_outside(self, request: HTTPConnection) -> bool:
        """Whether the request came to the public name, through a proxy, or from the internet."""
        name = request.url.hostname
        return (
            (name == urlsplit(self._options.public_url or "").hostname and not is_own_machine(name))
            or any(header in request.headers for header in _PROXY_HEADERS)
            or bool(request.client and _is_global(request.client.host))
        )

    def may_open_wifi(self, request: HTTPConnection) -> bool:
        host = self._options.host
        return (
            self.start_extra_server is not None
            and self._options.public_url is None
            and is_own_machine(host)
            and not listens_everywhere(host)
            and is_own_machine(request.url.hostname)
            and is_own_machine(request.client.host if request.client else None)
            and not any(header in request.headers for header in _PROXY_HEADERS)
        )

    async def set_wifi(self, request: HTTPConnection, wanted: bool) -> None:
        if not self.may_open_wifi(request):
            raise NotAllowedError(message("server-wifi-not-allowed"))
        if not wanted:
            await self.close()
        elif self._extra_server is None and self.start_extra_server:
            address = home_address()
            if address is None:
                raise NotNowError(message("server-wifi-none"))
            try:
                self._extra_server = await self.start_extra_server(address)
            except OSError as error:
                raise NotNowError(
                    message("server-wifi-cant-listen", address=address, cause=str(error.strerror))
                ) from None

    async def close(self) -> None:
        server, self._extra_server = self._extra_server, None
        if server:
            await server.close()


def _qr_code(text: str) -> QrCode:
    rows = list(segno.make_qr(text).matrix_iter(border=4))
    dots = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    return {"size": len(rows), "path": "".join(dots)}
