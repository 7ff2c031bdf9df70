def book(driver):
    driver.choose("Make a book")
    yield "book"


CHAPTERS = [book]
