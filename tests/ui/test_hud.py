from itertools import product

from game.core.run.run import clock_text
from game.ui.widgets.hud import gap_text


def test_a_time_and_its_gap_add_up_as_they_are_shown():
    def shown(text):
        return round(100 * float(text.removeprefix("0:").replace("−", "-")))

    for par, time in product(range(1, 40), repeat=2):
        assert shown(clock_text(par)) + shown(gap_text(time - par, par)) == shown(clock_text(time))
