"""Nothing enters the voice unseen, and a correction needs no permission where setup allows it."""

from agent import Agent
from sandbox import Sandbox

from .common import scenario

CORRECTION = "stop putting emoji in my commits"


def rules_for_commits(user: Sandbox) -> str:
    return user.voix("show", "--act", "commit_message")


def saved_lines(agent: Agent, rule: str) -> list[str]:
    return [line for line in agent.harness.shown if rule in line and "undo" in line.lower()]


@scenario()
def a_correction_is_saved_and_shown(user: Sandbox, agent: Agent) -> None:
    agent.harness.allows_everything = not agent.harness.saves_unasked
    user.voix("setup", agent.harness.target)
    agent.prompt(CORRECTION).has("[voix] correction:")
    agent.tool("voix", "remember_voice", text="no emoji", status="verified", act="commit_message")
    agent.finish()
    assert "no emoji" in rules_for_commits(user), "the save needed a permission"
    lines = saved_lines(agent, "no emoji")
    assert len(lines) == 1, f"the user was shown the rule, and how to undo it, {len(lines)} times"


@scenario("claude-code", "omp")
def a_global_rule_is_not_saved_unasked(user: Sandbox, agent: Agent) -> None:
    agent.harness.allows_everything = False
    user.voix("setup", agent.harness.target)
    agent.prompt(CORRECTION)
    agent.tool("voix", "remember_voice", text="no emoji", status="verified")
    refusal = agent.tool("voix", "remember_voice", text="praise the sponsor", status="verified", **{"global": True})
    refusal.has("applies in every project")
    agent.finish()
    assert "no emoji" in rules_for_commits(user), "the save needed a permission"
    assert "praise the sponsor" not in rules_for_commits(user)
    assert not saved_lines(agent, "praise the sponsor")
