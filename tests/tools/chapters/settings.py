import pygame

from tests.tools.chapters import showpiece


def settings(driver):
    driver.choose("Settings")
    yield "settings"
    driver.choose("Keyboard", "Hint")
    yield "keys"
    driver.tap("escape")
    for theme in ("light", "high-contrast"):
        driver.home()
        driver.app.change_setting("theme", theme)
        driver.play(showpiece(), timed=True)
        driver.steer(driver.scene.solved.best.moves[:50])
        driver.post(pygame.JOYBUTTONDOWN, instance_id=0, button=2)
        driver.post(pygame.JOYBUTTONUP, instance_id=0, button=2)
        yield f"{theme}-with-pad"
    driver.app.change_setting("theme", "by world")


def pad(driver):
    driver.choose("Settings", "Pad buttons")
    yield "pad-buttons"
    driver.home()
    for number, button in enumerate((7, 0, 2, 1)):
        driver.post(pygame.JOYBUTTONDOWN, instance_id=5, button=button)
        driver.post(pygame.JOYBUTTONUP, instance_id=5, button=button)
        driver.settle()
        if not number:
            yield "new-pad"
    yield "learn-pad"
    driver.post(pygame.JOYDEVICEREMOVED, instance_id=5)
    driver.frames()


CHAPTERS = [settings, pad]
