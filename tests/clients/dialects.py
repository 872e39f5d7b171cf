"""The wire formats of three model APIs, as far as a scripted model needs them."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

Json = dict[str, Any]


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: Json | str
    """Plain text for a free-form tool, which only OpenAI's API has."""
    namespace: str | None = None


Reply = ToolCall | str


@dataclass(frozen=True)
class Dialect:
    endpoint: str
    """How the path of a request for a completion ends."""
    history_key: str
    stream: Callable[[Reply, int], Iterator[Json]]
    """The events that carry a reply, and say how many tokens the conversation has used."""


def anthropic_stream(reply: Reply, tokens: int) -> Iterator[Json]:
    usage = {"input_tokens": tokens, "output_tokens": 1}
    message = {"id": f"msg_{uuid4().hex}", "type": "message", "role": "assistant", "model": "claude-scripted"}
    yield {"type": "message_start", "message": {**message, "content": [], "usage": usage}}
    block: Json
    if isinstance(reply, ToolCall):
        block = {"type": "tool_use", "id": f"toolu_{uuid4().hex}", "name": reply.name, "input": {}}
        delta, reason = {"type": "input_json_delta", "partial_json": json.dumps(reply.arguments)}, "tool_use"
    else:
        block = {"type": "text", "text": ""}
        delta, reason = {"type": "text_delta", "text": reply}, "end_turn"
    yield {"type": "content_block_start", "index": 0, "content_block": block}
    yield {"type": "content_block_delta", "index": 0, "delta": delta}
    yield {"type": "content_block_stop", "index": 0}
    yield {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage}
    yield {"type": "message_stop"}


def openai_stream(reply: Reply, tokens: int) -> Iterator[Json]:
    response = {"id": f"resp_{uuid4().hex}"}
    yield {"type": "response.created", "response": response}
    item: Json
    if isinstance(reply, ToolCall) and isinstance(reply.arguments, str):
        text = {"name": reply.name, "input": reply.arguments}
        item = {"type": "custom_tool_call", "call_id": f"call_{uuid4().hex}", **text}
    elif isinstance(reply, ToolCall):
        call = {"name": reply.name, "namespace": reply.namespace, "arguments": json.dumps(reply.arguments)}
        item = {"type": "function_call", "call_id": f"call_{uuid4().hex}", **call}
    else:
        item = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": reply}]}
    yield {"type": "response.output_item.done", "item": item}
    usage = {"input_tokens": tokens, "output_tokens": 1, "total_tokens": tokens + 1}
    yield {"type": "response.completed", "response": {**response, "usage": usage}}


def gemini_stream(reply: Reply, tokens: int) -> Iterator[Json]:
    part: Json
    if isinstance(reply, ToolCall):
        part = {"functionCall": {"name": reply.name, "args": reply.arguments}}
    else:
        part = {"text": reply}
    candidate = {"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}
    yield {"candidates": [candidate], "usageMetadata": {"promptTokenCount": tokens, "totalTokenCount": tokens + 1}}


ANTHROPIC = Dialect("/messages", "messages", anthropic_stream)
OPENAI = Dialect("/responses", "input", openai_stream)
GEMINI = Dialect(":streamGenerateContent", "contents", gemini_stream)
