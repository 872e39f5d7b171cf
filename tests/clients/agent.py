"""One conversation, in which the test plays both the user and the model.

Each step returns what the real client sent to the model as a result.
"""

import json
from dataclasses import dataclass
from pathlib import Path
from queue import Empty
from textwrap import indent

from dialects import Reply, ToolCall
from harnesses.base import Harness
from model import FEW_TOKENS, LAST_WORD, Model, Request, TurnEnded

PATIENCE_SECONDS = 120
CONNECTION_WAITS = 30
LOGGED_CHARACTERS = 400


@dataclass(frozen=True)
class Heard:
    text: str

    def has(self, *parts: str) -> "Heard":
        for part in parts:
            assert part in self.text, f"the model was not sent {part!r}"
        return self

    def has_once(self, part: str) -> "Heard":
        assert self.text.count(part) == 1, f"the model was sent {part!r} {self.text.count(part)} times"
        return self

    def lacks(self, *parts: str) -> "Heard":
        for part in parts:
            assert part not in self.text, f"the model was sent {part!r}"
        return self


class Agent:
    def __init__(self, harness: Harness, model: Model) -> None:
        self.harness = harness
        self._events = model.events
        self._waiting: Request | None = None

    def prompt(self, text: str) -> Heard:
        """Ends the turn under way, if any, and begins another."""
        self.finish()
        print(f"user: {text}")
        self.harness.prompt(text)
        return self._listen()

    def context(self) -> Heard:
        """All of the latest request: system prompt, tools and history."""
        return Heard(self._request().everything())

    def shell(self, command: str) -> Heard:
        return self.reply(self.harness.shell_call(command))

    def tool(self, server: str, tool: str, /, **arguments: object) -> Heard:
        # A client may send its first request before its MCP servers have connected.
        for _ in range(CONNECTION_WAITS):
            if call := self.harness.mcp_call(self._request(), server, tool, arguments):
                return self.reply(call)
            self.reply(self.harness.loading_call(self._request(), server, tool))
        raise AssertionError(f"the model was never offered {tool}")

    def write(self, path: Path, content: str) -> Heard:
        return self.reply(self.harness.write_call(path, content))

    def edit(self, path: Path, old: str, new: str) -> Heard:
        """Reads the file first, as most clients require."""
        as_read = self.reply(self.harness.read_call(path)).text
        return self.reply(self.harness.edit_call(path, old, new, as_read))

    def fetch(self, **axes: str) -> Heard:
        """Names no session, so only the harness can get the fetch credited to this one."""
        return self.tool("voix", "get_resolved_voice", **{"model": "unknown", **axes})

    def delegate(self, task: str) -> Heard:
        """Starts a subagent, whose model the test plays from then on. A parent that goes on is left unanswered."""
        self.reply(self.harness.subagent_call(task))
        requests = [self._request()]
        if self.harness.delegates_in_background:
            self._listen()
            requests.append(self._request())
        [self._waiting] = [request for request in requests if request.opens_a_conversation()]
        return Heard(self._request().news())

    def reply(self, reply: Reply, tokens: int = FEW_TOKENS) -> Heard:
        shown = f"{reply.name} {json.dumps(reply.arguments)}" if isinstance(reply, ToolCall) else reply
        print(f"model: {shown}")
        self._request().reply.set_result((reply, tokens))
        return self._listen()

    def conclude(self, text: str) -> None:
        """Gives a reply that must be the last of its turn."""
        print(f"model: {text}")
        self._request().reply.set_result((text, FEW_TOKENS))
        self._waiting = None
        event = self._next_event()
        assert isinstance(event, TurnEnded), f"the model was asked for another reply: {event.news()!r}"
        assert event.failure is None, event.failure

    def compact(self) -> None:
        self.finish()
        print("user: (compacts)")
        self.harness.compact()
        self._wind_down()

    def clear(self) -> None:
        self.finish()
        print("user: (begins a new session)")
        self.harness.clear()
        self._wind_down()

    def finish(self) -> None:
        if self._waiting:
            self._waiting.reply.set_result((LAST_WORD, FEW_TOKENS))
            self._waiting = None
            self._wind_down()

    def _wind_down(self) -> None:
        while isinstance(event := self._next_event(), Request):
            event.reply.set_result((LAST_WORD, FEW_TOKENS))
        assert event.failure is None, event.failure

    def _listen(self) -> Heard:
        event = self._next_event()
        assert isinstance(event, Request), f"the client sent the model nothing: {event.failure or 'its turn ended'}"
        self._waiting = event
        news = event.news()
        notes = [line for line in news[:-LOGGED_CHARACTERS].splitlines() if "[voix]" in line]
        print(indent("\n".join([*notes, news[-LOGGED_CHARACTERS:]]), "    | "))
        return Heard(news)

    def _request(self) -> Request:
        assert self._waiting, "no turn is under way"
        return self._waiting

    def _next_event(self) -> Request | TurnEnded:
        try:
            return self._events.get(timeout=PATIENCE_SECONDS)
        except Empty:
            raise AssertionError(f"the client did nothing for {PATIENCE_SECONDS} s") from None
