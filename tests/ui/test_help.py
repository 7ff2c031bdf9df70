from game.core.model.tiles import Kind
from game.ui.look.canvas import Canvas
from game.ui.scenes.settings.help import Page


def test_left_right_and_clicks_turn_the_pages(driver):
    driver.tap("f1")
    scene = driver.scene
    for key, page in [("right", Page.TILES), ("right", Page.FOES), ("right", Page.KEYS), ("left", Page.FOES)]:
        driver.tap(key)
        assert scene.page is page
    driver.click(driver.pixel(scene.tabs[Page.TILES].center))
    assert scene.page is Page.TILES
    driver.click(driver.pixel(driver.app.canvas().body.center))
    assert (driver.scene, scene.page) == (scene, Page.FOES)


def test_every_tile_with_a_help_text_is_on_exactly_one_page(driver, monkeypatch):
    driver.tap("f1")
    shown = []
    monkeypatch.setattr(Canvas, "paragraph", lambda canvas, text, *layout: shown.append(text))
    for driver.scene.page in Page:
        driver.scene.draw(driver.app.canvas())
    assert {shown.count(kind.about) for kind in Kind if kind.about} == {1}
