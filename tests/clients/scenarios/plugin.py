"""The Claude Code plugin, installed from this repository as a marketplace."""

import shutil

from agent import Agent
from sandbox import REPOSITORY, Sandbox

from .common import CURRENT, NOT_FETCHED, QUESTION, REFUSED, RULE, scenario, set_up_with_a_rule


def install_plugin(user: Sandbox) -> None:
    marketplace = user.home / "marketplace"
    for folder in (".claude-plugin", "plugin"):
        shutil.copytree(REPOSITORY / folder, marketplace / folder)
    user.run("claude", "plugin", "marketplace", "add", str(marketplace))
    user.run("claude", "plugin", "install", "voix@voix")


@scenario("claude-code")
def the_plugin_and_its_marketplace_validate(user: Sandbox, _: Agent) -> None:
    for folder in (REPOSITORY / "plugin", REPOSITORY):
        user.run("claude", "plugin", "validate", "--strict", str(folder))


@scenario("claude-code")
def the_plugin_takes_over_from_setup(user: Sandbox, agent: Agent) -> None:
    agent.harness.allows_everything = False
    set_up_with_a_rule(user, agent)
    install_plugin(user)
    user.voix("setup", "claude-code")
    user.voix("doctor")
    agent.prompt(QUESTION).has(NOT_FETCHED)
    agent.fetch().has(RULE)
    agent.context().has_once("voice-register").lacks("mcp__voix__")
    agent.prompt(QUESTION).has_once(CURRENT)
    agent.shell("git commit --allow-empty -m 'Drop the cache — at last'").has(REFUSED, RULE)
    agent.tool("voix", "remember_voice", text="no emoji", status="verified")
    assert "no emoji" in user.voix("show"), "the save needed a permission"


@scenario("claude-code")
def the_plugin_shows_saves_and_checks_files_and_replies(user: Sandbox, agent: Agent) -> None:
    install_plugin(user)
    agent.prompt("Stop using em dashes.").has("[voix] correction:")
    agent.tool("voix", "remember_voice", text=RULE, status="verified")
    agent.write(user.project / "README.md", "It is fast — very.\n").has("[voix] file:", "README.md:1")
    agent.conclude("Written — have a look.")
    assert any(RULE in line and "undo" in line for line in agent.harness.shown), "the user was not shown the rule"
    agent.prompt(QUESTION).has("[voix] reply:")


@scenario("claude-code")
def the_plugin_added_after_setup_doubles_no_hook(user: Sandbox, agent: Agent) -> None:
    set_up_with_a_rule(user, agent)
    install_plugin(user)
    agent.prompt(QUESTION).has(NOT_FETCHED)
    agent.fetch().has(RULE)
    agent.prompt(QUESTION).has_once(CURRENT)
    # Checked twice, the second draft would count as the third and be left to the user.
    for _ in range(2):
        agent.shell("git commit --allow-empty -m 'Drop the cache — at last'").has(REFUSED).lacks("three tries")
