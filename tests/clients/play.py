"""Plays one scenario, inside the namespaces that the runner made for it."""

import sys
from pathlib import Path

import isolation
from agent import Agent
from harnesses import HARNESSES
from managers import MANAGERS
from model import Model
from sandbox import Sandbox
from scenarios import scenarios_for


def play(target: str, scenario: str, root: str, programs: str) -> None:
    isolation.enter()
    sandbox = Sandbox(Path(root), Path(programs))
    steps = scenarios_for(target)[scenario]
    if target in MANAGERS:
        steps(sandbox, MANAGERS[target](sandbox))
    else:
        # This starts the server. On a busy machine, a hook that had to would miss its second and be skipped.
        sandbox.voix("list")
        model = Model(HARNESSES[target].dialect)
        steps(sandbox, Agent(HARNESSES[target](sandbox, model), model))


if __name__ == "__main__":
    play(*sys.argv[1:])
