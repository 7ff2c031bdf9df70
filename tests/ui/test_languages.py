from collections import Counter
from datetime import date
from gettext import GNUTranslations
from io import BytesIO

import pygame
import pytest

from game.core.generate.recipe import Recipe
from game.core.i18n import number_text, tr, tr_count
from game.core.level import build
from game.storage import languages
from game.storage.levels.level_names import shown_name
from game.storage.levels.library import daily_level
from game.ui.input.keyboard import key_name
from game.ui.look import fonts
from tests.support.maps import drawn
from tests.tools import catalogues, tour

MAZES = ("{count} maze", "{count} mazes")
RUSSIAN = """msgid ""
msgstr ""
"Language: ru\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && "
"n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\\n"

msgid "(this language’s name for itself)"
msgstr "Русский"

msgid "Language"
msgstr "Язык"

msgid "{count} maze"
msgid_plural "{count} mazes"
msgstr[0] "{count} лабиринт"
msgstr[1] "{count} лабиринта"
msgstr[2] "{count} лабиринтов"
"""


def wanting(*phrases):
    return {"(this language’s name for itself)", "Language", MAZES, *phrases}


@pytest.fixture
def russian(tmp_path, monkeypatch):
    folder = tmp_path / "locales" / "ru"
    folder.mkdir(parents=True)
    (folder / "mazedash.po").write_text(RUSSIAN, "utf-8")
    (folder / "mazedash.mo").write_bytes(catalogues.compiled(folder))
    monkeypatch.setattr(languages, "_FOLDER", folder.parent)
    languages._load.cache_clear()
    yield folder
    languages._load.cache_clear()


def test_every_catalogue_is_whole():
    wanted = catalogues.template()
    assert {"First Steps", "Settings"} <= wanted
    assert {folder.name for folder in catalogues.folders()} >= {"es", "pt", "fr", "de", "ru"}
    found = [f"{folder.name} {fault}" for folder in catalogues.folders() for fault in catalogues.faults(folder, wanted)]
    assert found == []


@pytest.mark.parametrize("folder", catalogues.folders(), ids=lambda folder: folder.name)
def test_the_compiled_catalogue_matches_its_source(folder):
    shipped, fresh = languages._load(folder.name), GNUTranslations(BytesIO(catalogues.compiled(folder)))
    assert shipped.info()["plural-forms"] == fresh.info()["plural-forms"]
    header = {"": ""}  # it names Babel's version
    assert shipped._catalog | header == fresh._catalog | header, "run python tests/tools/catalogues.py"


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:100],
        lambda data: RUSSIAN.encode(),
        lambda data: data.replace("Язык".encode(), b"\xff" * 8),
        lambda data: data.replace(b"plural=(", b'plural="'),
        lambda data: data.replace(b"utf-8", b"utf-9"),
    ],
)
def test_a_damaged_catalogue_is_left_out_and_harms_no_other(russian, driver, damage):
    sound = (russian / "mazedash.mo").read_bytes()
    (russian.parent / "es").mkdir()
    (russian.parent / "es" / "mazedash.mo").write_bytes(damage(sound))
    driver.app.change_setting("language", "es")
    driver.choose("Settings")
    assert driver.scene.menu.focused.label == "Language"
    assert languages.languages() == {"en": "English", "ru": "Русский"}


def test_a_translation_with_the_wrong_placeholders_is_shown_in_english(russian):
    (russian / "mazedash.po").write_text(RUSSIAN.replace("{count} лабиринта", "{число} лабиринта"), "utf-8")
    catalogues.update(russian, wanting())
    words = languages.choose_catalogue("ru", [])
    assert (words.ngettext(*MAZES, 3), words.gettext("Language")) == ("{count} mazes", "Язык")


def test_no_phrase_is_both_a_singular_and_a_phrase_alone():
    firsts = Counter(catalogues.forms(words)[0] for words in catalogues.template())
    assert [english for english, uses in firsts.items() if uses > 1] == []


def test_an_update_keeps_translations_and_a_new_phrase_stays_english_until_it_has_one(russian):
    wanted = wanting('Say "so"', ("{count} gem", "{count} gems"))
    wanted.remove("Language")
    catalogues.update(russian, wanted)
    assert catalogues.faults(russian, wanted) == ['missing: Say "so"', "missing: {count} gem"]
    words = languages.choose_catalogue("ru", [])
    assert (words.gettext('Say "so"'), words.ngettext("{count} gem", "{count} gems", 21)) == (
        'Say "so"',
        "{count} gems",
    )
    assert words.ngettext(*MAZES, 5) == "{count} лабиринтов"


def test_a_catalogue_reads_the_same_as_an_editor_on_windows_saves_it(russian):
    wrapped = RUSSIAN.replace('"Язык"', '""\n"Яз" \n"ык"') + '\n#~ msgid "Old"\n#~ msgstr "Старый"\n'
    (russian / "mazedash.po").write_text(wrapped, "utf-8-sig", newline="\r\n")
    assert GNUTranslations(BytesIO(catalogues.compiled(russian))).gettext("Language") == "Язык"
    assert catalogues.faults(russian, wanting()) == []


def test_words_are_found_however_calls_nest():
    source = 'x = f"{tr(\'a {b}\', b=tr(\'b\'))}" + tr(name) + tr_count("one", "many", 2) + phrase("c" "d")'
    source += ' + tr(names.get("key", phrase("e"))) + tr(names["key"])'
    assert catalogues.marked(source) == {"a {b}", "b", ("one", "many"), "cd", "e"}


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"Язык"', '""', "missing: Language"),
        ('msgid "Language"', 'msgid "Tongue"', "stale: Tongue"),
        ('"Язык"', '"Язык {"', "placeholders differ: Language"),
        ('{count} лабиринт"', 'лабиринт"', "placeholders differ: {count} maze"),
        ('msgstr[2] "{count} лабиринтов"', "", "missing: {count} maze"),
    ],
)
def test_a_catalogues_faults_are_found(russian, old, new, fault):
    assert catalogues.faults(russian, wanting()) == []
    source = russian / "mazedash.po"
    source.write_text(source.read_text("utf-8").replace(old, new), "utf-8")
    assert fault in catalogues.faults(russian, wanting())


def test_the_setting_takes_effect_at_once_with_proper_plurals(russian, driver):
    driver.choose("Settings")
    driver.tap("right", "right")
    assert (driver.scene.menu.focused.label, driver.app.store.settings().language) == ("Язык", "ru")
    assert [tr_count(*MAZES, count) for count in (21, 3, 11)] == ["21 лабиринт", "3 лабиринта", "11 лабиринтов"]


def test_a_language_chosen_during_a_pause_is_spoken_by_the_pause_menu(driver):
    driver.play(drawn("S..E"))
    driver.tap("escape")
    english = [driver.scene.title, *(row.label for row in driver.scene.menu.rows)]
    driver.choose("Settings")
    driver.app.change_setting("language", "ru")
    driver.tap("f2", "escape")
    assert [driver.scene.title, *(row.label for row in driver.scene.menu.rows)] == [*map(tr, english)] != english
    assert driver.scene.menu.focused.label == tr("Settings")


def test_the_levels_number_follows_the_language_in_mid_run(driver):
    driver.choose("Play")
    driver.app.change_setting("language", "ru")
    assert "Уровень 1" in driver.scene.hud_data().labels


@pytest.mark.parametrize(("setting", "shown"), [("", "Язык"), ("xx", "Язык"), ("en", "Language")])
def test_the_system_is_followed_unless_a_known_language_is_set(russian, driver, monkeypatch, setting, shown):
    for name in languages._VARIABLES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "sv"}, {"language": "ru"}])
    driver.app.change_setting("language", setting)
    assert tr("Language") == shown


@pytest.mark.parametrize(
    ("environment", "shown"),
    [
        ("LANG=de_DE.UTF-8 LANGUAGE=en_US", "Language"),
        ("LANG=de_DE.UTF-8 LANGUAGE=sv:pt_BR:en", "Idioma"),
        ("LANG=de_DE.UTF-8 LC_MESSAGES=fr_FR LC_ALL=ru_RU.UTF-8", "Язык"),
        ("LANG=de_DE.UTF-8 LC_MESSAGES=fr_FR@euro LC_ALL= LANGUAGE=", "Langue"),
        ("LANG=de_DE.UTF-8 LC_ALL=C.UTF-8", "Language"),
        ("LANG=de_DE.UTF-8 LC_ALL=sv_SE.UTF-8", "Language"),
        ("LANG=ru", "Язык"),
        ("", "Sprache"),
    ],
)
def test_the_environment_is_read_in_gettexts_order_and_before_the_system(monkeypatch, environment, shown):
    for name in languages._VARIABLES:
        monkeypatch.delenv(name, raising=False)
    for pair in environment.split():
        monkeypatch.setenv(*pair.split("="))
    assert languages.choose_catalogue("", ["de"]).gettext("Language") == shown
    assert languages.choose_catalogue("fr", ["de"]).gettext("Language") == "Langue"


def test_each_language_is_offered_by_its_own_name(driver):
    driver.choose("Settings")
    names = []
    for _ in languages.languages():
        driver.tap("right")
        names.append(driver.scene.menu.focused.shown)
    assert {"English", "Deutsch", "Español", "Français", "Português", "Русский"} <= set(names)


def test_the_games_own_names_are_stored_in_english_and_shown_translated(driver):
    driver.app.change_setting("language", "de")
    stored = [build(Recipe(width=3, height=2, seed=1000)).name, daily_level(date(2030, 1, 2)).name, "First Steps"]
    assert stored == ["3x2, seed 1000", "Daily 2030-01-02", "First Steps"]
    assert [shown_name(name) for name in stored] == ["3x2, Seed 1000", "Tag 2030-01-02", "Erste Schritte"]
    assert [shown_name(name) for name in ("Heart", "Maze {x}", "")] == ["Heart", "Maze {x}", ""]


@pytest.mark.parametrize(
    ("code", "number", "stack", "keys"),
    [
        ("en", "1,234,567", "Stack: 1,024", ["Right Shift", "Keypad Enter", "A"]),
        ("de", "1.234.567", "Stapel: 1.024", ["Umschalt rechts", "Num Enter", "A"]),
        ("fr", "1\xa0234\xa0567", "Pile\xa0: 1\xa0024", ["Maj droite", "Entrée (pavé)", "A"]),
    ],
)
def test_numbers_and_keys_are_written_as_the_language_does(driver, code, number, stack, keys):
    driver.app.change_setting("language", code)
    assert (number_text(1234567), tr("Stack: {count:,}", count=1024)) == (number, stack)
    assert [key_name(key) for key in (pygame.KSCAN_RSHIFT, pygame.KSCAN_KP_ENTER, pygame.KSCAN_A)] == keys


def test_the_tour_reports_text_that_is_cut_short(driver):
    driver.play(drawn("S..E"), name="W" * 200)
    assert [misfit.split()[0] for misfit in tour.misfits(driver.app)] == ["cut"]


def test_our_font_serves_every_language_and_knows_what_it_lacks():
    pygame.font.init()
    assert fonts.font(20, "Größe ação ¿año? cœur «Ёж» …") is fonts.font(20)
    assert not fonts._has(None, "迷")
