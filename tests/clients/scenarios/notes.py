"""The agent is pointed to the voice at the right moments, and voix knows what it holds."""

from agent import Agent
from harnesses.codex import COMPACTS_AT_TOKENS
from harnesses.opencode import CONTEXT_TOKENS
from sandbox import Sandbox

from .common import CHANGED, CURRENT, NOT_FETCHED, QUESTION, RULE, scenario, set_up_with_a_rule


@scenario()
def a_fetch_makes_the_voice_current_until_it_changes(user: Sandbox, agent: Agent) -> None:
    user.call("fact_add", content="maintains the build farm")
    user.call("fact_add", subject="Marie", content="leads billing")
    set_up_with_a_rule(user, agent)

    note = agent.prompt("Why does the nightly build that Marie set up fail on its second run?")
    note.has("[voix] user:", "maintains the build farm", NOT_FETCHED, "[voix] person: Marie")
    note.lacks(RULE, "leads billing")
    agent.context().has("voice-register")
    agent.fetch().has(RULE)
    agent.prompt(QUESTION).has(CURRENT).lacks(NOT_FETCHED, "[voix] user:")
    agent.finish()

    user.voix("add", "no emoji")
    agent.prompt(QUESTION).has(CHANGED)
    agent.fetch().has(RULE, "no emoji")


@scenario("claude-code", "omp", "opencode", "copilot")
def compaction_and_a_new_session_forget_the_fetch(user: Sandbox, agent: Agent) -> None:
    set_up_with_a_rule(user, agent)
    agent.prompt(QUESTION)
    for forget in (agent.compact, agent.clear):
        agent.fetch().has(RULE)
        agent.prompt(QUESTION).has(CURRENT)
        forget()
        agent.prompt("And why does it pass on the third run?").has(NOT_FETCHED).lacks(CURRENT)


@scenario("codex")
def compaction_in_mid_turn_forgets_the_fetch(user: Sandbox, agent: Agent) -> None:
    set_up_with_a_rule(user, agent)
    agent.prompt(QUESTION)
    agent.fetch().has(RULE)
    agent.prompt(QUESTION).has(CURRENT)
    agent.reply(agent.harness.shell_call("true"), tokens=2 * COMPACTS_AT_TOKENS)
    agent.prompt(QUESTION).has(NOT_FETCHED).lacks(CURRENT)


@scenario("claude-code", "omp", "codex", "opencode")
def the_harness_names_the_model(user: Sandbox, agent: Agent) -> None:
    user.voix("add", "never apologise", "--model", "*-scripted")
    user.voix("add", "no headings", "--model", "another-*")
    set_up_with_a_rule(user, agent)
    agent.prompt(QUESTION)
    agent.fetch(model="unknown").has("never apologise").lacks("no headings")


@scenario("opencode")
def compaction_in_mid_turn_renews_the_note(user: Sandbox, agent: Agent) -> None:
    set_up_with_a_rule(user, agent)
    agent.prompt(QUESTION)
    agent.fetch().has(RULE)
    agent.reply(agent.harness.shell_call("true"), tokens=CONTEXT_TOKENS).has(NOT_FETCHED)
    agent.shell("true").lacks(NOT_FETCHED)
    agent.context().has(NOT_FETCHED)


@scenario("claude-code", "omp", "codex", "opencode", "copilot")
def a_subagent_fetches_for_itself(user: Sandbox, agent: Agent) -> None:
    set_up_with_a_rule(user, agent)
    agent.prompt(QUESTION)
    agent.delegate("Read the build log.").has("Read the build log.", NOT_FETCHED)
    agent.fetch().has(RULE)
    agent.shell("git commit --allow-empty -m 'Fix the build'")
    assert user.commits() == ["Fix the build"]
    if not agent.harness.delegates_in_background:
        agent.prompt(QUESTION).has(NOT_FETCHED)
