"""Hands one encrypted message to a push service (RFC 8030). No request ever waits for this."""

import asyncio
import json
import logging
from collections import Counter, defaultdict
from contextlib import aclosing
from typing import TYPE_CHECKING, Literal
from urllib.parse import urlsplit

from cowcards._hosts.server.clock import Clock
from cowcards._hosts.server.web_push import encryption
from cowcards._hosts.server.web_push.endpoints import service_of
from cowcards._runtime import tokens
from cowcards._runtime.players.awaited import Notification
from cowcards._runtime.wire.notifications import NotificationData
from cowcards._storage.documents import Documents
from cowcards._storage.players.subscriptions import Subscription

if TYPE_CHECKING:
    import httpx

Outcome = Literal["sent", "dead", "later", "failed"]

ANSWER_SECONDS = 10
AT_ONCE = 8
MOST_WAITING = 1000
"""`AT_ONCE` and `MOST_WAITING` apply to each service, so that a slow service delays no other."""
_LONGEST_TEXT = 400  # two such texts fit in the 4 KB that every service takes
_LONGEST_REASON = 300
_NO_CONTACT = "mailto:nobody@example.org"
_logger = logging.getLogger(__name__)


def new_client() -> "httpx.AsyncClient":
    """Makes the HTTP client. Tests replace this function, to reach a fake push service."""
    import httpx

    return httpx.AsyncClient(timeout=ANSWER_SECONDS)


class Delivery:
    def __init__(self, documents: Documents, clock: Clock, public_url: str | None) -> None:
        self._documents, self._clock = documents, clock
        public = urlsplit(public_url or "")
        self._contact = f"https://{public.netloc}" if public.scheme == "https" else _NO_CONTACT
        self._key: str | None = None
        self._client: httpx.AsyncClient | None = None
        self._starting = asyncio.Lock()
        self._slots: dict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(AT_ONCE))
        self._waiting: Counter[str] = Counter()

    async def public_key(self) -> str:
        return await asyncio.to_thread(encryption.public_key, await self._private_key())

    async def send(self, to: Subscription, notification: Notification) -> Outcome:
        service = service_of(to.endpoint)
        if service is None:
            return "dead"
        operator = ".".join(service.split(".")[-2:])  # Microsoft's service has many names
        if self._waiting[operator] >= MOST_WAITING:
            _logger.warning("Too many notifications wait for %s, so one was dropped.", service)
            return "failed"
        self._waiting[operator] += 1
        try:
            async with self._slots[operator]:
                return await self._post(service, to, notification)
        finally:
            self._waiting[operator] -= 1

    async def close(self) -> None:
        if self._client:
            await self._client.aclose()

    async def _private_key(self) -> str:
        """Returns the signing key. It is in the database, so all processes and backups share it."""
        if self._key is None:
            spare = await asyncio.to_thread(encryption.new_private_key)
            kept = await self._documents.change("server", "web-push", lambda old: old.body or spare)
            self._key = str(kept.body)
        return self._key

    async def _post(self, service: str, to: Subscription, notification: Notification) -> Outcome:
        async with self._starting:
            key = await self._private_key()
            self._client = client = self._client or await asyncio.to_thread(new_client)
        import httpx

        hour = int(self._clock.now() // 3600)
        headers = {
            "Authorization": encryption.authorization(key, service, self._contact, hour),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(max(0, round(notification.lifetime))),
            # Otherwise a dozing Android phone may hold the message for minutes.
            "Urgency": "high",
            # A phone that was off gets only the last message about a table.
            "Topic": tokens.digest(notification.table, to.auth),
        }
        content = await asyncio.to_thread(_content, to, notification)
        request = client.build_request("POST", to.endpoint, headers=headers, content=content)
        try:
            async with asyncio.timeout(2 * ANSWER_SECONDS):
                response = await client.send(request, stream=True, follow_redirects=False)
                reason = await _reason_in(response)
        except (httpx.HTTPError, TimeoutError) as error:
            _logger.warning("%s did not answer: %s", service, type(error).__name__)
            # After any other fault the message may have arrived, and must not arrive twice.
            unsent = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout)
            return "later" if unsent else "failed"
        if response.is_success:
            return "sent"
        if response.status_code in (404, 410):
            return "dead"
        # The end of a subscription's address is a secret, which a service may quote.
        reason = reason.replace(to.endpoint.rsplit("/", 1)[-1], "...")[:_LONGEST_REASON]
        _logger.warning(
            "%s refused a notification with %d: %r", service, response.status_code, reason
        )
        return "later" if response.status_code == 429 or response.is_server_error else "failed"


async def _reason_in(response: "httpx.Response") -> str:
    """Returns the start of a refusal's body, and closes the response."""
    async with aclosing(response):
        return "" if response.is_success else await anext(response.aiter_text(2048), "")


def _content(to: Subscription, notification: Notification) -> bytes:
    data: NotificationData = {
        "title": notification.title.in_language(to.language)[:_LONGEST_TEXT],
        "body": notification.body.in_language(to.language)[:_LONGEST_TEXT],
        "language": to.language,
        "table": notification.table,
    }
    return encryption.encrypt(json.dumps(data, ensure_ascii=False).encode(), to.p256dh, to.auth)
