"""A reply has been shown by the time it is read, so a slip is recalled later, or asked for again once."""

from agent import Agent
from harnesses.opencode import OpenCode
from sandbox import Sandbox

from .common import QUESTION, RULE, scenario, set_up_with_a_rule

REPLY = "[voix] reply:"
SLIP = "The cache is stale — it keeps old files."
KEPT = "The cache is stale, since it keeps old files."


@scenario()
def a_slip_in_a_reply_is_recalled_in_the_next_note(user: Sandbox, agent: Agent) -> None:
    set_up_with_a_rule(user, agent)
    agent.prompt(QUESTION)
    agent.conclude(KEPT)
    agent.prompt(QUESTION).lacks(REPLY)
    agent.conclude(SLIP)
    agent.prompt(QUESTION).has(REPLY, RULE)


@scenario("opencode")
def the_reply_of_a_single_run_is_read_before_it_exits(user: Sandbox, agent: Agent) -> None:
    assert isinstance(agent.harness, OpenCode)
    agent.harness.runs_once = True
    set_up_with_a_rule(user, agent)
    agent.prompt(QUESTION)
    agent.conclude(SLIP)
    agent.prompt(QUESTION).has(REPLY, RULE)


@scenario()
def a_reply_is_rewritten_once_a_turn_if_the_user_chose_so(user: Sandbox, agent: Agent) -> None:
    set_up_with_a_rule(user, agent)
    user.voix("config", "replies", "rewrite")
    for second_try in (SLIP, KEPT):
        agent.prompt(QUESTION)
        agent.reply(SLIP).has(RULE)
        agent.conclude(second_try)
    agent.prompt(QUESTION)
    agent.conclude(KEPT)
