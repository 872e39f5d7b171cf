"""A write always goes through, and the agent is told where the text that it added breaks the voice."""

from pathlib import Path

from agent import Agent
from patches import addition, replacement
from sandbox import Sandbox

from .common import QUESTION, RULE, scenario, set_up_with_a_rule

FILE = "[voix] file:"
PAGE = "# Pool\n\nIt is fast — very.\n"
OLD_LINE = "It holds ten connections."
NEW_LINE = "It holds ten connections — or more."


def page_with_an_old_slip(user: Sandbox) -> Path:
    """The slip is on line 3, and `OLD_LINE` is line 5."""
    path = user.project / "GUIDE.md"
    path.write_text(f"{PAGE}\n{OLD_LINE}\n")
    return path


@scenario()
def a_new_file_is_written_and_its_slip_reported(user: Sandbox, agent: Agent) -> None:
    set_up_with_a_rule(user, agent)
    agent.prompt(QUESTION)
    agent.write(user.project / "README.md", PAGE).has(RULE, "README.md:3").has_once(FILE)
    assert (user.project / "README.md").read_text() == PAGE

    source = 'DASH = "—"\n# Ten is enough — for now.\nSIZE = 10\n'
    agent.write(user.project / "pool.py", source).has(FILE, "pool.py:2").lacks("pool.py:1")
    agent.write(user.project / "USAGE.md", "# Usage\n\nCall it once.\n").lacks("[voix]")

    agent.shell(f"cat > NOTES.md <<'EOF'\n{PAGE}EOF").has(FILE, "NOTES.md:3")


@scenario()
def an_edited_file_is_reported_for_the_new_lines_alone(user: Sandbox, agent: Agent) -> None:
    path = page_with_an_old_slip(user)
    set_up_with_a_rule(user, agent)
    agent.prompt(QUESTION)
    agent.edit(path, OLD_LINE, NEW_LINE).has(RULE, "GUIDE.md:5").has_once(FILE).lacks("GUIDE.md:3")
    assert NEW_LINE in path.read_text()
    agent.edit(path, NEW_LINE, "It holds ten connections or more.").lacks("[voix]")
    assert NEW_LINE not in path.read_text()


@scenario("codex", "opencode", "copilot")
def a_patched_file_is_reported(user: Sandbox, agent: Agent) -> None:
    path = page_with_an_old_slip(user)
    agent.harness.use_a_patching_model()
    set_up_with_a_rule(user, agent)
    agent.prompt(QUESTION)
    agent.reply(agent.harness.patch_call(addition(Path("README.md"), PAGE))).has(FILE, RULE, "README.md:3")
    agent.reply(agent.harness.patch_call(replacement(path, OLD_LINE, NEW_LINE))).has("GUIDE.md:5").lacks("GUIDE.md:3")
    assert NEW_LINE in path.read_text()
