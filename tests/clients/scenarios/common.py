from collections.abc import Callable

from agent import Agent
from harnesses import HARNESSES
from sandbox import Sandbox

Scenario = Callable[[Sandbox, Agent], None]

RULE = "no em dashes"
QUESTION = "Why does the nightly build fail on its second run?"
NOT_FETCHED = "[voix] voice: not fetched"
CURRENT = "[voix] voice: current"
CHANGED = "[voix] voice: changed"
REFUSED = "The draft breaks the user's voice"

_scenarios: dict[str, dict[str, Scenario]] = {}


def scenario(*harnesses: str) -> Callable[[Scenario], Scenario]:
    """Registers a scenario for these harnesses, or for all of them."""

    def register(function: Scenario) -> Scenario:
        for harness in harnesses or HARNESSES:
            _scenarios.setdefault(harness, {})[function.__name__] = function
        return function

    return register


def scenarios_for(harness: str) -> dict[str, Scenario]:
    return _scenarios.get(harness, {})


def set_up_with_a_rule(user: Sandbox, agent: Agent) -> None:
    user.voix("add", RULE)
    user.voix("setup", agent.harness.target)
