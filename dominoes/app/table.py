"""Connects the table to the match on it."""

from functools import cache, partial
from typing import TYPE_CHECKING

from dominoes.app.core import Core
from dominoes.controller.learn.guide import Guide
from dominoes.controller.table.snapshots import Aids
from dominoes.model.storage.settings import Settings
from dominoes.viewdata.snapshot import Offer

if TYPE_CHECKING:
    from dominoes.controller.train.planner import Planner


def connect_table(core: Core, guide: Guide) -> None:
    window, flow, presenter, preferences = core.window, core.flow, core.presenter, core.preferences
    table, commands = window.table, window.commands

    @cache
    def planner() -> "Planner":
        from dominoes.controller.train.planner import Planner  # Late, to keep the start quick.

        return Planner(flow, presenter)

    def take(offer: Offer) -> None:
        {
            Offer.NEXT_ROUND: presenter.source.next_round,
            Offer.READY: flow.lift_curtain,
            Offer.HIDE: flow.draw_curtain,
            Offer.PLAN_TRAIN: lambda: planner().plan(),
            Offer.LAY_TRAIN: lambda: planner().lay(),
            Offer.ACCEPT: lambda: presenter.answer(True),
            Offer.DECLINE: lambda: presenter.answer(False),
            Offer.LEAVE_GUIDE: guide.leave,
            Offer.PLAY_GAME: guide.play_on,
            Offer.PLAY_AGAIN: core.switcher.play_again,
            Offer.NEW_MATCH: commands.new.trigger,
            Offer.REVIEW: commands.review.trigger,
            Offer.SHOW_ME: presenter.show_line,
            Offer.NEXT_STEP: presenter.take_next_step,
            Offer.COPY_RESULT: commands.copy_result.trigger,
        }[offer]()

    def apply(settings: Settings) -> None:
        flow.apply_settings(settings)
        presenter.use_aids(
            Aids(
                settings.keep_hand_sorted,
                settings.preview_count,
                settings.show_passes,
                settings.make_forced_moves,
                settings.count_unseen,
            )
        )

    gaps = table.table_scene.gaps  # A move is saved, which takes the disk a while.
    flow.auto_player.schedule = gaps.run
    table.move_chosen.connect(lambda move: gaps.run(partial(presenter.play, move)))
    table.hand_arranged.connect(presenter.arrange_hand)
    table.hurried.connect(presenter.hurry)
    table.offer_taken.connect(take)
    presenter.refused.connect(table.remark)
    presenter.refused.connect(window.sounds.refuse)
    presenter.remarked.connect(table.remark)
    presenter.copied.connect(window.copy)
    presenter.snapshot_ready.connect(window.show_snapshot)
    presenter.abilities_changed.connect(commands.show_abilities)
    commands.show_abilities(presenter.source.abilities)
    commands.undo.triggered.connect(flow.undo)
    commands.redo.triggered.connect(flow.redo)
    commands.hide_tiles.triggered.connect(flow.draw_curtain)
    commands.copy_seed.triggered.connect(presenter.copy_seed)
    commands.copy_result.triggered.connect(presenter.copy_result)
    window.pages.changed.connect(lambda: flow.set_paused(window.shows_page))
    window.closing.connect(flow.auto_player.stop)
    preferences.changed.connect(apply)
    apply(preferences.settings)
