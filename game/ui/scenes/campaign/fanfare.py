"""The campaign's celebrations: the screen for a milestone, the ending, and the fireworks on both."""

from functools import partial
from random import Random

from pygame import FRect

from game.core.campaign.campaign_map import Look, Milestone, MilestoneKind, Stop
from game.core.i18n import phrase, tr, tr_count
from game.core.model.foes import HUNTER
from game.core.modes.level_mode import LevelMode
from game.core.run.run import clock_text
from game.storage.levels.campaign import campaign, world_name
from game.storage.records.progress import campaign_map, record_source
from game.storage.save.settings import Settings
from game.ui.look import sprites
from game.ui.look.canvas import MIN_HEIGHT, Canvas, Size
from game.ui.look.effects import Effects
from game.ui.look.logo import wordmark
from game.ui.look.theme import theme_for
from game.ui.scenes.campaign.islands import HUNTERS_WORLD, island
from game.ui.scenes.campaign.wardrobe import draw_look
from game.ui.scenes.campaign.wording import kind_and_name
from game.ui.shell import destinations as to
from game.ui.shell.dialog import MenuScene
from game.ui.shell.scene import Shell
from game.ui.sound.cues import Cue
from game.ui.widgets.rows import Button
from game.ui.widgets.trophies import draw_medal_counts

_MAX_CARDS = 4
_CARD_SIZE = (228, 62)
_TEASERS = {
    6: phrase("Something lives in these woods, and it hunts."),
    7: phrase("Chargers give your dash back."),
    8: phrase("On ice, there is no stopping."),
    9: phrase("Each switch opens some gates and shuts others."),
    10: phrase("All that you have learned, at once."),
}
_SECONDS_BETWEEN_BURSTS = 0.35
_SPARK_SCALE = 24


class Fanfare(MenuScene):
    """Announces milestones, of which the first is the headline. `then` is where the player was going."""

    def __init__(self, shell: Shell, news: list[Milestone], timed: bool, then: to.Destination | None = None) -> None:
        self.news, self._timed, self._then = news, timed, then
        subject = news[0].subject
        super().__init__(shell, [], subject.world if isinstance(subject, Stop) else None)
        self._progress = campaign_map(self.store, self.settings.slow)
        self._fireworks = Fireworks(self.settings)
        self.menu.rows = [*self._buttons()]
        self.feedback.play(Cue.WORLD_CLEARED if news[0].feat is MilestoneKind.CLEARED else Cue.UNLOCK)

    def update(self, seconds: float) -> None:
        self._fireworks.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        x, top = canvas.width / 2, (canvas.height - MIN_HEIGHT) / 2
        (first, *others), theme = self.news, canvas.theme
        top += 0 if others else 30
        self._fireworks.draw(canvas)
        if isinstance(first.subject, Look):
            draw_look(canvas, first.subject, (x, top + 280), 120, self.settings)
        else:
            colours = theme_for(self.settings.theme, first.subject.world)
            picture = island(first.subject.world, canvas.scale * 1.15, colours, theme.background, lit=True)
            canvas.image(picture, (x, top + 312))
            self._draw_on_island(canvas, first.feat, first.subject, (x, top + 312))
        kind, name = kind_and_name(first)
        canvas.text(kind, (x, top + 48), Size.HEADING, theme.accent, "center")
        canvas.text(name, (x, top + 96), Size.CLOCK, anchor="center")
        if first.feat is MilestoneKind.WORLD:
            canvas.text(tr(_TEASERS[self.world]), (x, top + 140), colour=theme.dim, anchor="center")
        self._draw_cards(canvas, others, (x, top + 478))
        height = 40 * len(self.menu.rows)
        panel = FRect(x - 200, top + (520 if others else 476), 400, height + 18)
        canvas.panel(panel, radius=18)
        self.menu.draw(canvas, FRect(panel.left + 10, panel.top + 10, 380, height))

    def _buttons(self) -> list[Button]:
        """Return the buttons. The first leads into any new world, since many winners press only Enter."""
        then, buttons = self._then, []
        unseen = [
            one
            for feat, one in self.news
            if feat is not MilestoneKind.CLEARED and isinstance(one, Stop) and not one.won
        ]
        for stop in unseen[:1]:
            name = tr(campaign()[stop.level_id].name) if stop.is_bonus else world_name(stop.world)
            play = to.Play(campaign()[stop.level_id].level, LevelMode(self._timed, stop.level_id))
            buttons.append(Button(tr("Go to {place}", place=name), partial(self.stack.go, play, self)))
        label = tr("Next maze") if isinstance(then, to.Play) else tr("Go on")
        onward = Button(label, partial(self.stack.go, then, self) if then else self.back)
        for look in [one for _, one in self.news if isinstance(one, Look)][:1]:
            buttons.append(Button(tr("Use {look}", look=tr(look.title)), partial(self._equip, look, onward)))
        leads = any(feat is MilestoneKind.WORLD for feat, _ in self.news) and unseen and then is not to.Screen.ENDING
        buttons.insert(int(bool(leads)), onward)
        return buttons

    def _equip(self, look: Look, onward: Button) -> None:
        self.shell.change_setting(look.setting, look.name)
        onward.activate()

    def _draw_on_island(self, canvas: Canvas, feat: MilestoneKind, stop: Stop, centre: tuple[float, float]) -> None:
        """Draw the medals won in a cleared world, or else the runner."""
        stops = [one for one in self._progress.worlds[stop.world] if one.won] if feat is MilestoneKind.CLEARED else []
        for index, one in enumerate(stops):
            at = centre[0] + (index - (len(stops) - 1) / 2) * 360 / max(6, len(stops)), centre[1]
            if one.medal:
                canvas.image(sprites.medal(one.medal, round(44 * canvas.scale), canvas.theme), at)
            else:
                canvas.text(str(one.number), at, Size.HEADING, anchor="center")
        if feat is MilestoneKind.WORLD and stop.world == HUNTERS_WORLD:
            hunter = sprites.foe(HUNTER, round(52 * canvas.scale), canvas.theme, sprites.Mood.CLOSE, "R")
            canvas.image(hunter, (centre[0] - 120, centre[1]))
        if not stops:
            canvas.image(sprites.runner(round(44 * canvas.scale), canvas.theme, "R", self.settings.runner), centre)

    def _draw_cards(self, canvas: Canvas, others: list[Milestone], centre: tuple[float, float]) -> None:
        cards = [kind_and_name(milestone) for milestone in others]
        if len(cards) > _MAX_CARDS:  # a save from before there were rewards earns many at once
            rest = tr_count("{count} more", "{count} more", len(cards) - _MAX_CARDS + 1)
            cards[_MAX_CARDS - 1 :] = [(tr("Also"), rest)]
        for index, (kind, name) in enumerate(cards):
            box = (
                FRect((0, 0), _CARD_SIZE)
                .move_to(center=centre)
                .move((index - (len(cards) - 1) / 2) * (_CARD_SIZE[0] + 8), 0)
            )
            canvas.panel(box, edge=canvas.theme.hint)
            canvas.label(kind, (box.centerx, box.top + 18), "center", box.width - 16)
            canvas.text(name, (box.centerx, box.top + 42), anchor="center", width=box.width - 16)


class Ending(MenuScene):
    """Sums up the campaign after its last level."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, [Button(tr("Back to the map"), self.back)])
        store, slow = shell.store, shell.settings.slow
        self._medals = campaign_map(store, slow).medals
        sources = map(record_source, campaign().values())
        bests = (store.rated(source, slow) or store.best(source, False, slow) for source in sources)
        self._bests = [best for best in bests if best]
        self._fireworks = Fireworks(shell.settings)
        shell.feedback.play(Cue.MEDAL, 3)

    def update(self, seconds: float) -> None:
        self._fireworks.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._fireworks.draw(canvas)
        x, y = canvas.body.center
        canvas.image(wordmark(round(560 * canvas.scale), canvas.theme), (x, y - 190))
        canvas.text(tr("You found the way out"), (x, y - 70), Size.CLOCK, anchor="center")
        summary = tr(
            "{won} of {levels} levels in {time}. The solver needs {par}.",
            won=len(self._bests),
            levels=len(campaign()),
            time=clock_text(sum(best.ticks for best in self._bests)),
            par=clock_text(sum(best.par for best in self._bests)),
        )
        canvas.text(summary, (x, y - 10), colour=canvas.theme.accent, anchor="center")
        canvas.text(tr("Every level has a Perfect medal to win."), (x, y + 24), Size.BODY, canvas.theme.dim, "center")
        draw_medal_counts(canvas, self._medals, (x + 102, y + 86))
        self.menu.draw(canvas, FRect(x - 130, y + 150, 260, 40))


class Fireworks:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._effects, self._rng = settings, Effects(), Random(0)
        self._until_next = 0.0

    def update(self, seconds: float) -> None:
        self._effects.update(seconds)
        self._until_next -= seconds

    def draw(self, canvas: Canvas) -> None:
        if self._until_next <= 0 and not self._settings.reduced_motion:
            self._until_next = _SECONDS_BETWEEN_BURSTS
            place = self._rng.random() * canvas.width / _SPARK_SCALE, self._rng.random() * canvas.height / _SPARK_SCALE
            self._effects.burst(place, self._rng.choice([*canvas.theme.medals, canvas.theme.gem]), 40, 26)
        self._effects.draw(canvas, (0, 0), _SPARK_SCALE * canvas.scale)
