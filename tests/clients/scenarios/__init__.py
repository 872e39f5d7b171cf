"""What a user and a model do together. Each scenario begins with a new home and an empty store."""

from . import notes, plugin, sending, wiring
from .common import Scenario, scenarios_for

__all__ = ["Scenario", "notes", "plugin", "scenarios_for", "sending", "wiring"]
