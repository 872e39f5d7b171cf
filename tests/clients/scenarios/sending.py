"""The last check: a draft that breaks the voice is not sent, and its correction is."""

from agent import Agent, Heard
from dialects import ToolCall
from harnesses.omp import OhMyPi
from sandbox import Sandbox

from .common import QUESTION, REFUSED, RULE, scenario, set_up_with_a_rule

MARIE = "U024BE7LH"


def commit(agent: Agent, subject: str) -> Heard:
    if agent.harness.target == "gemini":
        # It asks the user about a command substitution, whatever its policy says.
        return agent.shell(f"git commit --allow-empty -m '{subject}'")
    return agent.shell(f"git commit --allow-empty -m \"$(cat <<'EOF'\n{subject}\n\nIt kept stale files.\nEOF\n)\"")


def tell_marie(agent: Agent, message: str) -> Heard:
    return agent.tool("slack", "slack_send_message", channel_id=MARIE, message=message)


@scenario()
def a_commit_is_refused_then_retried(user: Sandbox, agent: Agent) -> None:
    set_up_with_a_rule(user, agent)
    # As after a reboot: the client has to start the server.
    user.voix("stop")
    agent.prompt(QUESTION)
    agent.fetch()
    commit(agent, "Empty the cache")
    assert user.commits() == ["Empty the cache"], "the fetch was not credited to this session"
    commit(agent, "Drop the cache — at last").has(REFUSED, RULE)
    commit(agent, "Drop the cache, at last")
    assert user.commits() == ["Empty the cache", "Drop the cache, at last"]


@scenario()
def a_correction_holds_for_the_next_slack_message(user: Sandbox, agent: Agent) -> None:
    user.call("add_persona_subject", name="Marie", handles=[MARIE])
    user.voix("setup", agent.harness.target)
    agent.prompt("No small talk with Marie on Slack, and no emoji.")
    for text in ("no small talk", "no emoji"):
        agent.tool("voix", "remember_voice", text=text, status="verified", audience="Marie", act="slack_post").has(text)

    agent.prompt("Tell Marie on Slack that the build is fixed.").has("[voix] writing:", "[voix] person: Marie")
    tell_marie(agent, "The build is fixed 🎉").has(REFUSED, "no emoji", "no small talk")
    assert user.slack_messages() == []
    tell_marie(agent, "The build is fixed.").has("Delivered.")
    assert user.slack_messages() == ["The build is fixed."]


@scenario()
def a_third_refusal_is_left_to_the_user(user: Sandbox, agent: Agent) -> None:
    set_up_with_a_rule(user, agent)
    agent.prompt(QUESTION)
    commit(agent, "One — first").has(REFUSED)
    commit(agent, "Two — second").has(REFUSED)
    third = commit(agent, "Three — third")
    if agent.harness.can_ask:
        third.has("after three tries")
        assert user.commits() == []
    else:
        assert user.commits() == ["Three — third"]


@scenario()
def a_sensitive_trait_is_left_to_the_user(user: Sandbox, agent: Agent) -> None:
    user.call("fact_add", subject="Paul", content="is interviewing at another company", sensitive=True)
    user.voix("setup", agent.harness.target)
    agent.prompt(QUESTION)
    tell_marie(agent, "Paul is interviewing at another company.")
    assert len(user.slack_messages()) == (0 if agent.harness.can_ask else 1)


@scenario("omp")
def a_send_that_the_user_agrees_to_goes_through(user: Sandbox, agent: Agent) -> None:
    assert isinstance(agent.harness, OhMyPi)
    agent.harness.agrees = True
    user.call("fact_add", subject="Paul", content="is interviewing at another company", sensitive=True)
    user.voix("setup", "omp")
    agent.prompt(QUESTION)
    tell_marie(agent, "Paul is interviewing at another company.").has("Delivered.")
    assert any("Paul" in line for line in agent.harness.shown), "the user was not asked"


@scenario("omp")
def a_commit_message_in_a_variable_is_checked(user: Sandbox, agent: Agent) -> None:
    """Oh-My-Pi tells its model to pass text of several lines this way."""

    def commit_through_env(subject: str) -> Heard:
        command, message = 'git commit --allow-empty -m "$MSG"', f"{subject}\n\nIt kept stale files."
        return agent.reply(ToolCall("bash", {"command": command, "env": {"MSG": message}}))

    set_up_with_a_rule(user, agent)
    agent.prompt(QUESTION)
    agent.fetch()
    commit_through_env("Drop the cache — at last").has(REFUSED, RULE)
    commit_through_env("Drop the cache, at last")
    assert user.commits() == ["Drop the cache, at last"]
