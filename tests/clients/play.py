"""Plays one scenario, inside the namespaces that the runner made for it."""

import sys
from pathlib import Path

import isolation
from agent import Agent
from harnesses import HARNESSES
from model import Model
from sandbox import Sandbox
from scenarios import scenarios_for


def play(harness: str, scenario: str, root: str, programs: str) -> None:
    isolation.enter()
    sandbox = Sandbox(Path(root), Path(programs))
    model = Model(HARNESSES[harness].dialect)
    agent = Agent(HARNESSES[harness](sandbox, model), model)
    scenarios_for(harness)[scenario](sandbox, agent)


if __name__ == "__main__":
    play(*sys.argv[1:])
