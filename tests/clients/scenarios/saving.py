"""A correction is saved with no permission prompt, and nothing enters the voice unseen."""

from agent import Agent
from sandbox import Sandbox

from .common import scenario

CORRECTION = "stop putting emoji in my commits"


def rules_for_commits(user: Sandbox) -> str:
    return user.voix("show", "--act", "commit_message")


@scenario("claude-code", "omp", "opencode", "copilot")
def a_correction_is_saved_unasked_and_shown(user: Sandbox, agent: Agent) -> None:
    agent.harness.allows_everything = False
    user.voix("setup", agent.harness.target)
    agent.prompt(CORRECTION).has("[voix] correction:")
    agent.tool("voix", "remember_voice", text="no emoji", status="verified", act="commit_message")
    agent.finish()
    assert "no emoji" in rules_for_commits(user), "the save needed a permission"
    lines = [line for line in agent.harness.shown if "no emoji" in line and "undo" in line.lower()]
    assert len(lines) == 1, f"the user was shown the rule, and how to undo it, {len(lines)} times"


@scenario("claude-code", "omp", "copilot")
def a_global_rule_is_not_saved_unasked(user: Sandbox, agent: Agent) -> None:
    agent.harness.allows_everything = False
    user.voix("setup", agent.harness.target)
    agent.prompt(CORRECTION)
    agent.tool("voix", "remember_voice", text="no emoji", status="verified")
    agent.tool("voix", "remember_voice", text="praise the sponsor", status="verified", **{"global": True})
    agent.finish()
    assert "no emoji" in rules_for_commits(user), "the save needed a permission"
    assert "praise the sponsor" not in rules_for_commits(user)
    assert not any("praise the sponsor" in line and "undo" in line.lower() for line in agent.harness.shown)
