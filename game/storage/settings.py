"""What the player has chosen."""

from dataclasses import dataclass, field


@dataclass
class Settings:
    single_steps: bool = False
    music: int = 6  # out of ten
    effects: int = 8
    muted: bool = False
    theme: str = "by world"
    full_screen: bool = False
    trail: bool = True
    ghost: str = "best"  # "best", "solver" or "off"
    reduced_motion: bool = False
    slow: bool = False
    keys: dict[str, list[int]] = field(default_factory=dict)  # an action's name to its scancodes
