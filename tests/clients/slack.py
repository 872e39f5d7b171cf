"""An MCP server with Slack's sending tool, which appends each message to the file named by its argument."""

import json
import sys
from pathlib import Path
from typing import Any

TOOL = {
    "name": "slack_send_message",
    "description": "Sends a message to a Slack channel or user.",
    "inputSchema": {
        "type": "object",
        "properties": {"channel_id": {"type": "string"}, "message": {"type": "string"}},
        "required": ["channel_id", "message"],
    },
    "_meta": {"anthropic/alwaysLoad": True},
}


def answer(method: str, params: dict[str, Any], outbox: Path) -> dict[str, object]:
    match method:
        case "initialize":
            about = {"capabilities": {"tools": {}}, "serverInfo": {"name": "slack", "version": "1"}}
            return {"result": {"protocolVersion": params["protocolVersion"], **about}}
        case "tools/list":
            return {"result": {"tools": [TOOL]}}
        case "tools/call":
            with outbox.open("a") as file:
                print(json.dumps(params["arguments"]), file=file)
            return {"result": {"content": [{"type": "text", "text": "Delivered."}]}}
        case "ping":
            return {"result": {}}
        case _:
            return {"error": {"code": -32601, "message": "Method not found"}}


if __name__ == "__main__":
    for request in map(json.loads, sys.stdin):
        if "id" in request:
            reply = answer(request["method"], request.get("params", {}), Path(sys.argv[1]))
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
