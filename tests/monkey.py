"""A seeded monkey at the real window. For a long run: python -m tests.monkey --actions 100000

The seed fixes the actions, the deals and Jack's chance; when his answers arrive is left to the
threads, which is part of the stress.
"""

import argparse
import os
import random
import secrets
import sys
import tempfile
import time
from collections import Counter
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dominoes.model.levels import Level
from dominoes.model.play.moves import Play
from dominoes.model.preferences import Faces, Speed, ThemeName
from dominoes.model.rules import RULE_SETS
from dominoes.model.storage.folders import data_folder
from dominoes.model.storage.store import MatchStore
from dominoes.viewdata.snapshot import Offer
from tests.player import NO_KEYS, Player
from tests.support import CASES, any_rules

Key, Modifier = Qt.Key, Qt.KeyboardModifier
KEYS = [Key.Key_Space, Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Escape]
KEYS += [Key.Key_PageUp, Key.Key_PageDown]
LETTERS = [Key.Key_D, Key.Key_P, Key.Key_O, Key.Key_E, Key.Key_H, Key.Key_S, Key.Key_L, Key.Key_T]
LETTERS += [Key.Key_F, Key.Key_A, Key.Key_G, Key.Key_C]
BURST = 25


class Monkey:
    def __init__(self, player, seed):
        self.player, self.chance = player, random.Random(seed)
        self.done = Counter()
        self.habits = {
            self.press_enter: 30,
            self.type_key: 14,
            self.click: 18,
            self.double_click: 3,
            self.drag: 8,
            self.half_a_drag: 6,
            self.hover: 4,
            self.dawdle: 5,
            self.undo_or_redo: 4,
            self.resize: 2,
            self.change_setting: 1.5,
            self.switch_game: 0.6,
            self.open_file: 0.3,
            self.open_dialog: 0.4,
        }

    def run(self, actions):
        deals, jacks = (random.Random(self.chance.random()) for _ in range(2))
        with (
            patch.object(secrets, "choice", deals.choice),
            patch.object(secrets, "randbits", jacks.getrandbits),
        ):
            self.player.app.switcher.new_match()
            for _ in range(actions // BURST):
                for habit in self.chance.choices(list(self.habits), self.habits.values(), k=BURST):
                    self.done["on Jack's turn"] += self.player.flow.auto_player.busy
                    self.done["in mid-animation"] += self.player.scene.animating
                    self.done["actions"] += 1
                    habit()
                    QApplication.processEvents()
                self.check()

    def check(self):
        player = self.player
        self.close_dialogs()
        player.press(Key.Key_Escape)
        while player.flow.auto_player.busy:
            player.flow.hurry()
            QTest.qWait(1)
        player.app.presenter.hurry()  # Takes back a hint that is being played out.
        player.check_scene()
        assert player.table.snapshot == player.app.presenter.snapshot()
        assert MatchStore(data_folder()).current().match == player.seated.match
        assert player.table.isAncestorOf(player.window.focusWidget())
        selected, legal = player.table.selection.current, player.round.legal_moves
        if player.flow.curtained:
            assert selected is Offer.READY
        elif player.table.snapshot.question and isinstance(selected, Offer):
            assert selected in (Offer.ACCEPT, Offer.DECLINE, Offer.LEAVE_GUIDE)
        elif player.round.outcome:
            assert selected in dict(player.table.snapshot.summary.buttons)
        else:
            assert selected in [move.tile if isinstance(move, Play) else move for move in legal]
        assert "could not move" not in player.notice
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def close_dialogs(self):
        window = self.player.window
        window.pages.show_match()
        for other in QApplication.topLevelWidgets():
            if other is not window and other.isVisible():
                other.close()
        window.pages.show_match()
        if not window.isActiveWindow():
            window.activateWindow()
            QTest.qWaitForWindowActive(window)

    def spot(self):
        """Mostly something that can be pointed at, now and then anywhere, even off the table."""
        targets = list(self.player.table.plan.targets().values())
        if targets and self.chance.random() < 0.75:
            return self.chance.choice(targets).center()
        size = self.player.table.size()
        return QPointF(*(self.chance.uniform(-20, side + 20) for side in size.toTuple()))

    def press_enter(self):
        self.player.press(Key.Key_Return)

    def type_key(self):
        if self.chance.random() < 0.3:
            self.player.press(self.chance.choice(LETTERS))
        else:
            modifier = self.chance.choice(
                [NO_KEYS] * 2 + [Modifier.ShiftModifier, Modifier.ControlModifier]
            )
            self.player.press(self.chance.choice(KEYS), modifier)

    def click(self):
        self.player.click(self.spot(), after=self.chance.choice([100, 1000]))

    def double_click(self):
        spot = self.spot()
        self.player.click(spot)
        self.player.mouse(QEvent.Type.MouseButtonDblClick, spot)
        self.player.let_go(spot)

    def drag(self):
        self.player.drag(self.spot(), self.spot())

    def half_a_drag(self):
        """Other actions then happen with the button down."""
        if self.chance.random() < 0.5:
            self.player.pick_up(self.spot())
            self.player.carry_to(self.spot())
        else:
            self.player.let_go(self.spot())

    def hover(self):
        self.player.hover(self.spot())

    def dawdle(self):
        QTest.qWait(self.chance.randint(1, 30))

    def undo_or_redo(self):
        self.chance.choice([self.player.commands.undo, self.player.commands.redo]).trigger()

    def resize(self):
        self.player.window.resize(self.chance.randint(300, 1400), self.chance.randint(340, 900))

    def change_setting(self):
        options = {
            "speed": list(Speed),
            "theme": list(ThemeName),
            "faces": list(Faces),
            "make_forced_moves": [True, False],
            "preview_count": [True, False],
            "count_unseen": [True, False],
            "panel_shown": [True, False],
            "keep_hand_sorted": [True, False, False],
        }
        name = self.chance.choice(list(options))
        self.player.app.preferences.change(name, self.chance.choice(options[name]))

    def switch_game(self):
        app, commands, pick = self.player.app, self.player.commands, self.chance.choice
        commands.levels[pick([*Level, Level.EASY, Level.MEDIUM])].trigger()
        rules = any_rules(pick(list(RULE_SETS.values())), self.chance.random())
        app.preferences.change("rules", rules.name)
        app.preferences.change("house", {rules.name: rules.house})
        app.preferences.change("targets", {rules.name: pick(rules.targets[:30])})
        people = ("", *(pick([None] * 6 + ["<b>Ana & {0}"]) for _ in range(rules.seats - 1)))
        app.preferences.change("people", app.preferences.settings.with_people(rules, people).people)
        commands.resume_menu.aboutToShow.emit()
        resumed = pick([a for a in commands.resume_menu.actions() if a.isVisible()]).trigger
        past = app.clock.today() - timedelta(days=self.chance.randint(1, 5))
        ways = [commands.new.trigger, commands.today.trigger, commands.other_seat.trigger, resumed]
        pick([*ways, lambda: app.switcher.play_day(past)])()

    def open_file(self):
        """expected.jsonl is among them, and is no record."""
        self.player.app.receive(
            str(self.chance.choice(sorted([*CASES.glob("*.json*"), *CASES.glob("*/*")])))
        )

    def open_dialog(self):
        names = ["settings", "calendar", "statistics", "keys", "review", "explain", "choose"]
        names += ["learn", "practise"]
        getattr(self.player.commands, self.chance.choice(names)).trigger()
        self.dawdle()
        self.close_dialogs()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication()

    def stop(*error):
        sys.__excepthook__(*error)
        print(f"Failed after {monkey.done['actions']} actions", flush=True)
        os._exit(1)

    with tempfile.TemporaryDirectory() as folder:
        os.environ["DOMINOES_DATA_DIR"] = folder
        monkey = Monkey(Player(Speed.FAST), arguments.seed)
        sys.excepthook = stop
        began = time.process_time()
        monkey.run(arguments.actions)
        monkey.player.leave()
        monkey.done["matches finished"] = len(list(Path(folder, "history").glob("*.json")))
    print(dict(monkey.done), f"with no fault, in {time.process_time() - began:.0f} processor s")


if __name__ == "__main__":
    main()
