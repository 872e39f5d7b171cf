from collections.abc import Callable
from typing import Any

from agent import Agent
from harnesses import HARNESSES
from sandbox import Sandbox

Scenario = Callable[[Sandbox, Any], None]
"""Takes the user, and an `Agent` or a hook `Manager`."""

RULE = "no em dashes"
QUESTION = "Why does the nightly build fail on its second run?"
NOT_FETCHED = "[voix] voice: not fetched"
CURRENT = "[voix] voice: current"
CHANGED = "[voix] voice: changed"
REFUSED = "The draft breaks the user's voice"

_scenarios: dict[str, dict[str, Scenario]] = {}


def scenario(*targets: str) -> Callable[[Scenario], Scenario]:
    """Registers a scenario for these harnesses or hook managers, or else for every harness."""

    def register(function: Scenario) -> Scenario:
        for target in targets or HARNESSES:
            _scenarios.setdefault(target, {})[function.__name__] = function
        return function

    return register


def scenarios_for(target: str) -> dict[str, Scenario]:
    return _scenarios.get(target, {})


def set_up_with_a_rule(user: Sandbox, agent: Agent) -> None:
    user.voix("add", RULE)
    user.voix("setup", agent.harness.target)
