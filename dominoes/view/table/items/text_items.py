"""The table's words and buttons: title, count, news, boneyard, cards and curtain."""

from collections import defaultdict

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QGraphicsScene

from dominoes.model.play.moves import Action
from dominoes.view.table.input.emphasis import Emphasis, hint_colour
from dominoes.view.table.input.selection import Target
from dominoes.view.table.items.decal import Decal
from dominoes.view.table.items.tween import Tween
from dominoes.view.table.layout.plan import Plan
from dominoes.view.table.paint import plates
from dominoes.view.table.paint.question_card import paint_curtain, paint_question
from dominoes.view.table.paint.summary_card import paint_summary
from dominoes.view.theme import Look
from dominoes.viewdata.pace import Pace
from dominoes.viewdata.snapshot import Offer


class TextItems(QObject):
    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.title, self.count, self.message = Decal(scene), Decal(scene), Decal(scene)
        self.goal, self.tray, self.card = Decal(scene), Decal(scene), Decal(scene)
        self.question, self.curtain = Decal(scene), Decal(scene)
        self.buttons: dict[Target, Decal] = defaultdict(lambda: Decal(scene))
        self._falling = Tween(self._fade_curtain, self)

    def show_plan(self, plan: Plan, look: Look) -> None:
        snapshot, zones = plan.snapshot, plan.zones
        unit, roomy = zones.unit, zones.roomy
        parts = snapshot.title, snapshot.subtitle, snapshot.house
        self.title.draw(zones.title, look, plates.paint_title, parts, unit, roomy)
        scored = bool(snapshot.last_turn and snapshot.last_turn.points)
        label = self.tr("Count", "the sum of the open ends") if roomy else ""
        self.count.draw(zones.count, look, plates.paint_count, snapshot.count, scored, label)
        self.goal.draw(plan.goal, look, plates.paint_goal, snapshot.goal, unit)
        if summary := snapshot.summary:
            sides, winner = snapshot.sides, snapshot.winner
            colour = None if winner is None else look.theme.side_colour(sides[winner])
            self.card.draw(zones.summary, look, paint_summary, summary, sides, colour, unit, roomy)
        else:
            self.card.erase()
        if asked := snapshot.question:
            text, count = asked.text, len(asked.offers)
            self.question.draw(zones.question, look, paint_question, text, count, unit)
        else:
            self.question.erase()

    def show_curtain(self, plan: Plan, look: Look, pace: Pace) -> None:
        snapshot, unit = plan.snapshot, plan.zones.unit
        if snapshot.curtain:
            if not self.curtain.isVisible():
                self._falling.run(pace.glide)
            self.curtain.draw(plan.curtain, look, paint_curtain, snapshot.curtain.text, unit)
        else:
            self.curtain.erase()

    def show_emphasis(self, plan: Plan, emphasis: Emphasis, look: Look, choosing: str) -> None:
        """Draw the buttons, the tray and the news. `choosing` prompts for a lifted tile's end."""
        snapshot, zones, theme = plan.snapshot, plan.zones, look.theme
        current, hovered = emphasis.selection.current, emphasis.hovered
        shown = dict(plan.buttons)
        if snapshot.pass_move:
            shown[snapshot.pass_move] = snapshot.pass_label, zones.pass_button
        for key in self.buttons.keys() - shown.keys():
            self.buttons[key].erase()
        for key, (label, rect) in shown.items():
            size = plates.button_text_size(one for one in shown.values() if one[1].y() == rect.y())
            is_main = key in (current, plan.main_button)
            self.buttons[key].draw(
                rect, look, plates.paint_button, label, size, is_main, key == hovered
            )
        may_draw = Action.DRAW in snapshot.choices
        outline = theme.accent if may_draw and Action.DRAW in (current, hovered) else None
        outline = hint_colour(snapshot, theme) if snapshot.hint is Action.DRAW else outline
        label, in_play = self._boneyard(plan), plan.boneyard_in_play
        self.tray.draw(zones.boneyard, look, plates.paint_tray, label, outline, zones.unit, in_play)
        prompt = choosing if emphasis.selection.lifted else snapshot.prompt
        # In a review the prompt is about the hint, and in a guided round the question is.
        news_is_hint = snapshot.hint and not snapshot.prompt and not snapshot.question
        colour = hint_colour(snapshot, theme) if news_is_hint else theme.ink
        colour, news = (
            (theme.accent, emphasis.remark) if emphasis.remark else (colour, snapshot.news)
        )
        self.message.draw(
            zones.message, look, plates.paint_message, news, prompt, colour, zones.unit
        )

    def _boneyard(self, plan: Plan) -> str:
        snapshot = plan.snapshot
        drawable = len(snapshot.boneyard) - snapshot.undrawable
        if not plan.boneyard_in_play:
            return self.tr("Not in play · {count}").format(count=snapshot.undrawable)
        return self.tr("Boneyard · {count}").format(count=drawable)

    def _fade_curtain(self, progress: float) -> None:
        self.curtain.setOpacity(progress)
        self.buttons[Offer.READY].setOpacity(progress)
