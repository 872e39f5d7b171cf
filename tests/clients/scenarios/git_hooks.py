"""voix's commit-msg hook beside a hook manager, whichever came first, and voix as a pre-commit hook."""

import shutil

from managers import MANAGERS, OWN_REFUSAL, Manager, PreCommit
from sandbox import REPOSITORY, Sandbox

from .common import RULE, scenario

SLIP = "Drop the cache — at last"
COMMIT = ("git", "commit", "--allow-empty")


def commit(user: Sandbox, subject: str) -> None:
    user.run(*COMMIT, "--message", subject)


def refusal(user: Sandbox, subject: str) -> str:
    return user.fail(*COMMIT, "--message", subject)


def set_up(user: Sandbox) -> None:
    user.voix("add", RULE)
    user.voix("setup", "git")


def expect_voix(user: Sandbox) -> None:
    assert refusal(user, SLIP).count(RULE) == 1, "the message was not checked exactly once"
    commit(user, "Drop the cache, at last")
    assert any(line.split()[:2] == ["ok", "git"] for line in user.voix("doctor").splitlines())


def expect_own_check(user: Sandbox) -> None:
    assert OWN_REFUSAL in refusal(user, "WIP")


def expect_clean_removal(user: Sandbox, manager: Manager) -> None:
    user.voix("setup", "git", "--remove")
    commit(user, SLIP)
    manager.install()
    commit(user, SLIP)
    assert user.run("git", "status", "--porcelain") == ""
    hooks = (user.project / ".git/hooks").iterdir()
    assert [hook.name for hook in hooks if "voix check" in hook.read_text().replace('"', "")] == []


def expect_both_until_removal(user: Sandbox, manager: Manager) -> None:
    for renew in (lambda: None, manager.install, lambda: user.voix("setup", "git")):
        renew()
        expect_voix(user)
        expect_own_check(user)
    expect_clean_removal(user, manager)
    expect_own_check(user)


@scenario(*MANAGERS)
def voix_is_set_up_after_the_manager(user: Sandbox, manager: Manager) -> None:
    manager.configure()
    manager.install()
    set_up(user)
    expect_both_until_removal(user, manager)


@scenario(*MANAGERS)
def voix_is_set_up_in_a_fresh_clone(user: Sandbox, manager: Manager) -> None:
    manager.configure()
    set_up(user)
    expect_voix(user)
    manager.install()
    expect_both_until_removal(user, manager)


@scenario(*MANAGERS)
def the_manager_is_adopted_later(user: Sandbox, manager: Manager) -> None:
    """Husky and lefthook displace a hook that they find, so doctor must notice, and setup mend it."""
    set_up(user)
    manager.configure()
    manager.install()
    if not isinstance(manager, PreCommit):
        assert "voix setup git" in user.fail("voix", "doctor")
        user.voix("setup", "git")
    expect_both_until_removal(user, manager)


@scenario(*MANAGERS)
def the_manager_checks_no_messages(user: Sandbox, manager: Manager) -> None:
    manager.configure(checks_messages=False)
    manager.install()
    set_up(user)
    expect_voix(user)
    manager.install()
    expect_voix(user)
    expect_clean_removal(user, manager)


@scenario(*MANAGERS)
def an_uninstalled_voix_blocks_no_commit(user: Sandbox, manager: Manager) -> None:
    manager.configure()
    manager.install()
    set_up(user)
    user.voix_link.unlink()
    commit(user, SLIP)
    expect_own_check(user)


@scenario("pre-commit")
def the_published_hooks_lint_files_and_messages(user: Sandbox, manager: PreCommit) -> None:
    source = user.home / "voix"
    source.mkdir()
    shutil.copy(REPOSITORY / ".pre-commit-hooks.yaml", source)
    for command in (["init"], ["add", "--all"], ["commit", "--message=Publish"], ["tag", "v1"]):
        user.run("git", "-C", str(source), *command)
    hooks = [{"id": "voix-lint"}, {"id": "voix-commit-msg"}]
    manager.use({"repo": str(source), "rev": "v1", "hooks": hooks}, stages=["pre-commit", "commit-msg"])
    manager.install()

    user.write("project/.voix.toml", f'version = 1\nignore = ["vendor/**"]\n\n[[rule]]\ntext = "{RULE}"\n')
    user.write("project/vendor/README.md", "Theirs — not ours.\n")
    user.write("project/pool.py", 'DASH = "—"\n')
    user.write("project/pool.csv", "ten — or more\n")
    user.write("project/README.md", "# Pool\n\nIt is fast — very.\n")
    user.run("git", "add", "--all")
    assert "README.md:3" in refusal(user, "Add a pool")
    user.write("project/README.md", "# Pool\n\nIt is fast.\n")
    user.run("git", "add", "--all")
    assert RULE in refusal(user, SLIP)
    commit(user, "Add a pool")

    # With an editor, the message's file also holds git's comments and the diff.
    user.write("project/pool.py", 'DASH = "—"\nDASHES = "——"\n')
    user.run("git", "checkout", "--quiet", "-b", "dash—twice")
    user.run("git", "-c", "core.editor=true", "commit", "--all", "--verbose", "--edit", "--message=Double the dash")
