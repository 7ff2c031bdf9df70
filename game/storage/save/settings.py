"""What the player has chosen."""

from dataclasses import dataclass, field

from game.core.campaign.campaign_map import RUNNER_LOOKS, TRAIL_LOOKS

BY_WORLD = "by world"
MAX_VOLUME = 10
SLOWER_SPEED, SLOWEST_SPEED = 0.6, 0.35  # shares of full speed
TEXT_SIZES = (100, 115, 130)  # per cent


@dataclass
class Settings:
    """The player's options, with their defaults."""

    language: str = ""  # a catalogue's code, or empty to follow the system
    text_size: int = TEXT_SIZES[0]
    single_steps: bool = False
    music: int = 6
    effects: int = 8
    muted: bool = False
    theme: str = BY_WORLD
    full_screen: bool = False
    trail: bool = True
    runner: str = RUNNER_LOOKS[0].name
    trail_style: str = TRAIL_LOOKS[0].name
    ghost: str = "best"  # "best", "solver" or "off"
    reduced_motion: bool = False
    slow: bool = False
    slowest: bool = False  # which of the two slow speeds
    turn_based: bool = False
    keys: dict[str, list[int]] = field(default_factory=dict)  # an action's name to its scancodes
    buttons: dict[str, list[int]] = field(default_factory=dict)  # the same, to places on a pad
    pad_layouts: dict[str, list[str]] = field(default_factory=dict)  # a pad's model to its part for each place

    @property
    def speed(self) -> float:
        """The game's speed, as a share of full speed."""
        return (SLOWEST_SPEED if self.slowest else SLOWER_SPEED) if self.slow else 1

    def __post_init__(self) -> None:
        self.music, self.effects = (min(max(volume, 0), MAX_VOLUME) for volume in (self.music, self.effects))
        self.text_size = min(TEXT_SIZES, key=lambda size: abs(size - self.text_size))
        for looks in (RUNNER_LOOKS, TRAIL_LOOKS):  # a newer game may have saved one that this does not know
            if getattr(self, looks[0].setting) not in [look.name for look in looks]:
                setattr(self, looks[0].setting, looks[0].name)
