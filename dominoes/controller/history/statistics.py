"""Turns the finished matches into what the statistics page shows. It runs on a worker."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date, datetime

from PySide6.QtCore import QDate, QDateTime, QLocale, QObject, QTime

from dominoes.controller.words.match_words import match_name, standing, who_played
from dominoes.controller.words.names import seat_names
from dominoes.controller.words.wording import house_name, percent, translated
from dominoes.model.coach.scorecard import Scorecard
from dominoes.model.history import tallies
from dominoes.model.history.summary import MatchKind, MatchSummary
from dominoes.model.history.tallies import periods
from dominoes.model.learn.lessons import TAUGHT
from dominoes.model.levels import Level
from dominoes.model.play.players import Person
from dominoes.model.rules import RULE_SETS, card_of
from dominoes.model.storage.records import Checkpoint
from dominoes.viewdata.history import MatchFilter, MatchRow, MatchState, ShareRow, Statistics

_MOST_WIN_ROWS = 24  # The filters reach the rest.
_MOST_MISTAKES = 5
_Results = Sequence[MatchSummary]


class StatisticsBuilder(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._rows: dict[tuple[str, bool], MatchRow] = {}  # Each match is worded once.

    def statistics(
        self, wanted: MatchFilter, today: date, results: _Results, checkpoint: Checkpoint
    ) -> Statistics:
        in_order = tallies.oldest_first(results)
        repeats = tallies.repeats(in_order)
        matches = [
            result
            for result in in_order
            if wanted.game in (None, card_of(result.rules)) and wanted.level in (None, result.level)
        ]
        counted = [each for each in matches if not (each.slot in repeats or each.is_taken_over)]
        kinds: Counter[MatchKind | None] = Counter(result.kind for result in counted)
        kind, own = wanted.kind, [result for result in counted if result.is_own]
        chosen = [result for result in counted if result.kind is kind] if kind else own
        recent = tallies.scorecards(chosen)[-tallies.RECENT_REVIEWS :]
        form = Scorecard.total(recent)
        rows = []
        for result in reversed(matches):
            checkpoint()
            rows.append(self._row(result, result.slot in repeats))
        return Statistics(
            kind=kind,
            kinds={None: len(own), **kinds},
            total=tallies.tally(chosen)._replace(level=tallies.playing_level(recent)),
            longest_run=tallies.longest_run(chosen),
            periods=periods(chosen, today),
            wins=self._by_person(chosen) if kind is MatchKind.SHARED else self._by_rules(chosen),
            reviewed=len(recent),
            mistakes=_mistakes(form),
            matches=tuple(rows),
        )

    def _by_rules(self, results: _Results) -> tuple[ShareRow, ...]:
        groups: dict[object, list[MatchSummary]] = defaultdict(list)
        for result in results:
            levels = None if result.is_shared else (result.level, result.partner_level)
            groups[result.game, result.house, levels].append(result)
        largest = sorted(groups.values(), key=len, reverse=True)[:_MOST_WIN_ROWS]
        return tuple(
            self._wins(self._rules_and_levels(group[0]), [result.won for result in group])
            for group in sorted(largest, key=lambda group: _place(group[0]))
        )

    def _rules_and_levels(self, result: MatchSummary) -> str:
        game, house = translated(result.rules.label), house_name(result.rules)
        who = self.tr("With friends") if result.is_shared else who_played(result)
        return f"{game} ({house}) · {who}" if house else f"{game} · {who}"

    def _by_person(self, results: _Results) -> tuple[ShareRow, ...]:
        outcomes: dict[str, list[bool]] = defaultdict(list)
        for result in results:
            for seat, name in enumerate(seat_names(players := result.players)):
                if isinstance(players[seat], Person):
                    outcomes[name].append(result.winner == result.rules.side_of(seat))
        keenest = sorted(outcomes.items(), key=lambda each: (-len(each[1]), -sum(each[1])))
        return tuple(self._wins(name, won) for name, won in keenest[:_MOST_WIN_ROWS])

    def _wins(self, name: str, outcomes: list[bool]) -> ShareRow:
        won, played, number = sum(outcomes), len(outcomes), QLocale().toString
        text = self.tr("{won} of {played}", "matches won out of those played")
        return ShareRow(name, won / played, text.format(won=number(won), played=number(played)))

    def _row(self, result: MatchSummary, is_repeat: bool) -> MatchRow:
        key = result.slot, is_repeat
        if key not in self._rows:
            state = MatchState.WON if result.won else MatchState.LOST
            self._rows[key] = MatchRow(
                result.slot,
                state if result.has_one_player_here and not result.is_taken_over else None,
                standing(result),
                _wall_time(result.played),
                match_name(result),
                " · ".join(self._remarks(result, is_repeat)),
            )
        return self._rows[key]

    def _remarks(self, result: MatchSummary, is_repeat: bool) -> list[str]:
        remarks = [self.tr("Another result counts for this match")] if is_repeat else []
        if result.kind is MatchKind.IMPORTED:
            remarks.append(self.tr("Imported", "one match"))
        if result.kind is MatchKind.REPLAYED:
            remarks.append(self.tr("Practice", "one match"))
        if result.is_taken_over:
            remarks.append(self.tr("Finished by the computer, so not counted"))
        if result.helped:
            remarks.append(self.tr("Helped", "one match"))
        if (card := result.current_scorecard) and (level := card.level):
            remarks.append(self.tr("Played like {level}").format(level=translated(level.label)))
        elif result.accuracy is not None:
            text = self.tr("{share} accuracy (old measure)")
            remarks.append(text.format(share=percent(result.accuracy)))
        return remarks


def _mistakes(form: Scorecard) -> tuple[ShareRow, ...]:
    costs = Counter({topic: loss for topic, loss in form.topic_losses.items() if loss > 0})
    whole = sum(costs.values())
    return tuple(
        ShareRow(
            translated(topic.label),
            loss / whole,
            percent(loss / whole),
            topic if topic in TAUGHT else None,
        )
        for topic, loss in costs.most_common(_MOST_MISTAKES)
    )


def _place(result: MatchSummary) -> tuple[int, str, int, int]:
    """In the order of the games, then of the levels."""
    levels = [None, *Level]
    game = list(RULE_SETS).index(result.game)
    return game, str(result.house), levels.index(result.level), levels.index(result.partner_level)


def _wall_time(moment: datetime) -> str:
    """As the clock stood where the match was played."""
    day, time = QDate(moment.year, moment.month, moment.day), QTime(moment.hour, moment.minute)
    return QLocale().toString(QDateTime(day, time), QLocale.FormatType.ShortFormat)
