from game.core.search.solver import Solver
from game.ui.shell import destinations as to


def free_play(driver):
    driver.app.stack.go(to.Screen.FREE_PLAY)
    driver.frames()
    return driver.scene


def test_an_option_brings_along_what_it_needs(driver):
    scene = free_play(driver)
    driver.fill_in("Size in cells", "6x4")
    driver.choose("Chargers", "Foes", "Hunter", "Hunter: speed", "Done")
    recipe = scene.recipe
    assert (recipe.chargers, recipe.dashes, recipe.hunter, recipe.hunter_pace, recipe.loops) == (1, 1, 1, 3, 0.2)
    driver.focus("Dashes")
    driver.tap("left")
    assert (scene.recipe.chargers, scene.recipe.dashes) == (0, 0)


def test_the_page_of_foes_offers_only_what_a_recipe_can_hold(driver):
    scene = free_play(driver)
    driver.fill_in("Size in cells", "6x4")
    driver.choose("Foes")
    assert [row.label for row in scene.menu.rows] == ["Hunter", "Minotaur", "Guard", "Wraith", "Done"]
    driver.choose("Minotaur", "Minotaur: speed", "Wraith", "Wraith", "Power pellets", "Guard")
    recipe = scene.recipe
    assert (recipe.minotaur, recipe.minotaur_pace, recipe.wraith, recipe.pellets, recipe.guard) == (1, 1, 2, 1, 0)
    assert "at most 3 foes" in driver.app.feedback.toast
    driver.tap("escape")
    assert driver.scene is scene and scene.menu.focused.note == "Minotaur, Wraith, Wraith"
    driver.choose("Foes", "Minotaur", "Wraith", "Wraith")  # each count wraps round to none
    assert (scene.recipe.foes, scene.recipe.pellets) == ((), 0)


def test_a_shape_or_a_word_outlasts_a_change_of_preset(driver):
    scene = free_play(driver)
    driver.choose("Shape", "Preset")
    assert (scene.recipe.shape, scene.recipe.gems) == ("ring", 2)
    driver.fill_in("Word", "Hi")
    assert scene.recipe.shape == "word:hi"


def test_the_maze_is_solved_while_its_preview_shows_and_not_again(driver, monkeypatch):
    scene = free_play(driver)
    driver.choose("Preset")
    driver.frames(2)
    monkeypatch.setattr(Solver, "best_found", None)
    driver.choose("Play")
    driver.settle()
    assert driver.scene.solved.level.recipe == scene.recipe and driver.scene.solved.par
