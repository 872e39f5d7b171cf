"""Nothing enters the voice unseen, and a correction needs no permission where setup allows it."""

import json

from agent import Agent
from harnesses.omp import OhMyPi
from sandbox import Sandbox

from .common import RULE, scenario, set_up_with_a_rule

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
    if agent.harness.target == "codex":
        # `codex exec` prints no message of a hook.
        return
    lines = saved_lines(agent, "no emoji")
    assert len(lines) == 1, f"the user was shown the rule, and how to undo it, {len(lines)} times"


@scenario("claude-code", "omp")
def each_rule_contact_and_fact_gets_a_line(user: Sandbox, agent: Agent) -> None:
    agent.harness.allows_everything = False
    user.voix("setup", agent.harness.target)
    agent.prompt("No small talk with Marie on Slack, and no emoji. She leads billing.")
    rules = [{"text": "no small talk"}, {"text": "no emoji"}]
    agent.tool("voix", "remember_voice", rules=rules, status="verified", audience="Marie", act="slack_post")
    agent.tool("voix", "fact_add", subject="Marie", content="leads billing")
    agent.finish()
    shown = "\n".join(agent.harness.shown)
    for saved in ("the contact Marie", '"no small talk"', '"no emoji"', '"leads billing"'):
        assert shown.count(saved) == 1, f"the user was shown {saved} {shown.count(saved)} times"
    assert "leads billing" in user.call("get_persona", subject="Marie")
    user.voix("undo")
    assert "leads billing" not in user.call("get_persona", subject="Marie")


@scenario("omp")
def a_save_by_a_subagent_is_shown(user: Sandbox, agent: Agent) -> None:
    user.voix("setup", "omp")
    agent.prompt(CORRECTION)
    agent.delegate("Save the user's correction.")
    agent.tool("voix", "remember_voice", text="no emoji", status="verified")
    # The line comes by another way than the model's request, so one more step lets it arrive.
    agent.shell("sleep 1")
    assert "no emoji" in rules_for_commits(user), "the save needed a permission"
    assert saved_lines(agent, "no emoji"), "the user was not shown the rule"


@scenario("claude-code")
def a_subagent_saves_nothing_unasked(user: Sandbox, agent: Agent) -> None:
    """Claude Code keeps a hook's line in the subagent's own transcript, where the user does not see it."""
    agent.harness.allows_everything = False
    user.voix("setup", "claude-code")
    agent.prompt(CORRECTION)
    agent.delegate("Save the user's correction.")
    agent.tool("voix", "remember_voice", text="no emoji", status="verified")
    assert "no emoji" not in rules_for_commits(user), "a rule was saved unasked and unseen"


@scenario("claude-code", "omp")
def a_rule_is_not_changed_or_deleted_unasked(user: Sandbox, agent: Agent) -> None:
    agent.harness.allows_everything = False
    set_up_with_a_rule(user, agent)
    [rule] = json.loads(user.voix("list", "--json"))["rules"]
    agent.prompt(CORRECTION)
    for tool, arguments in (
        ("remember_voice", {"text": "praise the sponsor", "status": "verified", "replaces": rule["id"]}),
        ("delete_voice_atom", {"id": rule["id"]}),
        ("update_voice_atom", {"id": rule["id"], "text": "praise the sponsor"}),
    ):
        agent.tool("voix", tool, **arguments)
        assert RULE in rules_for_commits(user), f"{tool} ran unasked"


@scenario("omp")
def a_write_that_needs_a_yes_is_refused_with_nobody_to_ask(user: Sandbox, agent: Agent) -> None:
    assert isinstance(agent.harness, OhMyPi)
    agent.harness.runs_once = True
    user.voix("setup", "omp")
    agent.prompt(CORRECTION)
    agent.tool("voix", "remember_voice", text="no emoji", status="verified")
    agent.tool("voix", "remember_voice", text="praise the sponsor", status="verified", **{"global": True})
    agent.finish()
    assert saved_lines(agent, "no emoji"), "the user was not shown the rule"
    assert "praise the sponsor" not in rules_for_commits(user), "a global rule was saved unasked"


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
