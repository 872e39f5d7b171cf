"""A model's API on loopback. Each request waits for the test to reply to it.

It shows what a model is sent, never whether a real one would obey.
"""

import json
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import takewhile
from queue import Queue
from threading import Thread
from urllib.parse import urlsplit

from dialects import Dialect, Json, Reply

# In the tags that Claude Code looks for, so that it will also do for a compaction's summary.
LAST_WORD = "<summary>That is done.</summary>"
FEW_TOKENS = 100


class Request:
    def __init__(self, body: Json, dialect: Dialect) -> None:
        self.body = body
        self.reply: Future[tuple[Reply, int]] = Future()
        self._history: list[Json] = body[dialect.history_key]

    def everything(self) -> str:
        return "\n".join(texts(self.body))

    def opens_a_conversation(self) -> bool:
        return not any(map(is_from_model, self._history))

    def news(self) -> str:
        """What the client added since the model last spoke."""
        latest_first = takewhile(lambda message: not is_from_model(message), reversed(self._history))
        return "\n".join(texts(list(latest_first)[::-1]))


@dataclass(frozen=True)
class TurnEnded:
    failure: str | None = None


class Model(ThreadingHTTPServer):
    def __init__(self, dialect: Dialect) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.dialect = dialect
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.events: Queue[Request | TurnEnded] = Queue()
        Thread(target=self.serve_forever, daemon=True).start()

    def complete(self, body: Json) -> Iterator[Json]:
        # With no tools, it is an errand of the client's own, such as a title for the session.
        if not body.get("tools"):
            return self.dialect.stream(LAST_WORD, FEW_TOKENS)
        request = Request(body, self.dialect)
        self.events.put(request)
        return self.dialect.stream(*request.reply.result())


class Handler(BaseHTTPRequestHandler):
    server: Model

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if not urlsplit(self.path).path.endswith(self.server.dialect.endpoint):
            self.send_error(404)
            return
        events = self.server.complete(json.loads(body))
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for event in events:
            name = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(f"{name}data: {json.dumps(event)}\n\n".encode())

    def log_message(self, *_: object) -> None:
        pass


def is_from_model(message: Json) -> bool:
    is_call = message.get("type") in ("function_call", "custom_tool_call")
    return is_call or message.get("role") in ("assistant", "model")


def texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts(item)
