"""Web Push: a browser's subscription, and what its service worker is sent."""

from typing import Annotated

from cowcards._runtime.wire_types import Limits, Request, Secret, WireObject


class ServerKey(WireObject):
    key: str
    """The `applicationServerKey` to subscribe with, in base64url."""


class Subscribe(Request):
    endpoint: Annotated[str, Limits(max_length=2000)]
    """An HTTPS address at the push service of Chrome, Firefox, Safari or Edge."""
    p256dh: Secret
    auth: Secret
    """`p256dh` and `auth` are the subscription's two keys, in base64url."""
    language: Annotated[str, Limits(max_length=35)] = "en"
    """A language tag, such as `pt-BR`."""


class NotificationData(WireObject):
    title: str
    body: str
    language: str
    table: str
    """The id of the table that the notification opens."""
