from game.core.level import Level
from game.ui.shell import destinations as to
from tests.support.drawing import draw
from tests.support.maps import drawn

CHASE = """
    #########
    #H.S...E#
    #####:#_#
    #########
"""


def findings(driver):
    """Wait for the check, and return its remarks and the colour of par."""
    view, theme = driver.scene.session.view, driver.app.canvas().theme
    driver.until(lambda: view.findings and view.findings.is_done)
    return [text for text, _ in view.findings.remarks(theme)], view.status_colour(theme)


def edit(driver, maze):
    driver.app.stack.go(to.Edit(Level("Test", maze)))
    driver.settle()
    return driver.scene.session.view, driver.app.canvas().theme


def test_the_findings_follow_the_draft_and_par_is_green_only_when_fair(driver):
    view, theme = edit(driver, drawn(CHASE, pace=2))
    unfair = ["Unfair: a player who pauses at junctions cannot win", "A gate has no switch", "Unused: Ice, Gates"]
    assert findings(driver) == (unfair, theme.bad)
    draw(driver, "#", (1, 1))
    assert (view.status[:3], view.status_colour(theme)) == ("Par", theme.text)
    draw(driver, "#", (5, 2), (7, 2))
    assert findings(driver) == (["Fair: a careful player can win"], theme.good)


def test_a_shut_gate_with_no_switch_is_named_when_it_blocks_the_way(driver):
    _, theme = edit(driver, drawn("#####\n#S=E#\n#####"))
    assert findings(driver) == (["Nobody can win it", "A gate has no switch"], theme.bad)


def test_a_check_that_a_test_run_interrupts_is_finished_afterwards(driver):
    view, _ = edit(driver, drawn("#####\n#S~E#\n#####"))
    editor = driver.scene
    driver.until(lambda: view.findings and view.findings.fair)
    driver.tap("p")
    driver.app.stack.back_to(editor)
    assert findings(driver)[0] == ["Fair: a careful player can win", "Nothing is unused"]
