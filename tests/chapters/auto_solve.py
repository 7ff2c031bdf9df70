def auto_solve(driver):
    def seek(share):
        driver.tap("right")
        driver.scene.transport.seek(int(share * driver.scene.transport.length))

    driver.choose("Auto-solve")
    seek(0.45)
    yield "astar"
    driver.tap("i", "right", "right", *["equals"] * 4)
    yield "astar-inspect"
    driver.tap("v", "v", "v")
    while len({pane.ticks for pane in driver.scene.panes}) == 1:
        driver.tap("n")  # until greedy goes wrong
    seek(1)
    yield "race"
    for name in ("prim", "kruskal", "prim-and-kruskal"):
        driver.tap("v")
        seek(0.5)
        yield name
    driver.home()
    driver.choose("Free play")
    driver.focus("Preset")
    driver.tap("left", "left")
    driver.choose("Auto-solve")
    seek(0.5)
    yield "legs"
    driver.tap("e")
    driver.until(lambda: driver.scene.status.startswith("Par"))
    driver.app.feedback.say("")
    yield "editor"


CHAPTERS = [auto_solve]
