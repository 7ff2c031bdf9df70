"""What the player has chosen."""

from dataclasses import dataclass, field

BY_WORLD = "by world"
LOUDEST = 10


@dataclass
class Settings:
    single_steps: bool = False
    music: int = 6
    effects: int = 8
    muted: bool = False
    theme: str = BY_WORLD
    full_screen: bool = False
    trail: bool = True
    ghost: str = "best"  # "best", "solver" or "off"
    reduced_motion: bool = False
    slow: bool = False
    keys: dict[str, list[int]] = field(default_factory=dict)  # an action's name to its scancodes
    buttons: dict[str, list[int]] = field(default_factory=dict)  # the same, to places on a pad
    pad_layouts: dict[str, list[str]] = field(default_factory=dict)  # a pad's model to its part for each place

    def __post_init__(self) -> None:
        self.music, self.effects = (min(max(volume, 0), LOUDEST) for volume in (self.music, self.effects))
