"""The client's end of one request, as the app gets to see it."""

from collections import deque

import anyio
from starlette.types import Message, Receive, Send

_DISCONNECT = {"type": "http.disconnect"}
_STEPS_TO_NOTICE = 10  # of the event loop, in which an app that listens cancels its own sending
_STEP_SECONDS = 0.01


# A key of a response's last message. It ended by a closed connection, as it would if its server had died.
MAY_BE_CUT = "guardrails.may_be_cut"


class CutShort(Exception):
    """Raised into an app whose response `MAY_BE_CUT`, where its protocol shows that it was."""


class Closed(OSError):
    """Raised into an app that sends on after its response has ended, as a server does when the client has left."""

    @classmethod
    def caused(cls, error: BaseException | None) -> bool:
        if isinstance(error, BaseExceptionGroup):
            return all(map(cls.caused, error.exceptions))
        return error is not None and (isinstance(error, cls) or cls.caused(error.__cause__))


class ClientEnd:
    def __init__(self, receive: Receive, send: Send) -> None:
        self.left = False
        self.closed = False
        self._receive = receive
        self._send = send
        self._unread: deque[Message] = deque()
        self._listeners: set[anyio.CancelScope] = set()

    async def read_body(self, limit: int) -> bytes | None:
        """The request's body, or None if it is past the limit. The app still gets all of it."""
        pieces, size = [], 0
        while size <= limit:
            self._unread.append(message := await self._receive())
            self.left = message["type"] == "http.disconnect"
            pieces.append(message.get("body", b""))
            size += len(pieces[-1])
            if not message.get("more_body"):
                break
        if size <= limit:
            return b"".join(pieces)
        return None

    def replace_body(self, body: bytes) -> None:
        """The app gets this in place of what `read_body` returned."""
        self._unread = deque([{"type": "http.request", "body": body}])

    async def receive(self) -> Message:
        if self._unread:
            return self._unread.popleft()
        if not self.closed:
            with anyio.CancelScope() as listener:
                self._listeners.add(listener)
                try:
                    message = await self._receive()
                finally:
                    self._listeners.discard(listener)
                self.left |= message["type"] == "http.disconnect"
                return message
        return {**_DISCONNECT}

    async def send(self, message: Message) -> None:
        try:
            await self._send(message)
        except OSError:
            self.left = True
            await self.stop_app()

    async def stop_app(self) -> None:
        """To the app, the client has left. One that listens for that ends in good order, and runs its later tasks."""
        first, self.closed = not self.closed, True
        for listener in self._listeners:
            listener.cancel()
        if first and self._listeners:
            for _ in range(_STEPS_TO_NOTICE):
                await anyio.sleep(_STEP_SECONDS)
        raise Closed("The response has ended.")
