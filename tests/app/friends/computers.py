"""Windows that meet through servers on loopback."""

from PySide6.QtWidgets import QApplication

from dominoes.model.play.players import Person
from dominoes.model.play.setup import MatchSetup
from dominoes.model.rules import BLOCK
from dominoes.viewdata.snapshot import Offer
from tests.player import Player

FRIEND = Person(elsewhere=True)
SHORT, LONG = MatchSetup(BLOCK, 10, (Person(), FRIEND)), MatchSetup(BLOCK, 500, (Person(), FRIEND))


class Computers:
    """Ana's and Bo's, each with its own data folder."""

    def __init__(self, qtbot, monkeypatch, folder):
        self.qtbot, self.monkeypatch, self.folder, self.running = qtbot, monkeypatch, folder, {}

    def start(self, name):
        self.quit(name)
        self.monkeypatch.setenv("DOMINOES_DATA_DIR", str(self.folder / name))
        self.running[name] = Player(size=(640, 360))
        return self.running[name]

    def quit(self, name):
        if name in self.running:
            self.running.pop(name).leave()

    def until(self, is_so):
        self.qtbot.waitUntil(lambda: bool(is_so()), timeout=30_000)

    def invite(self, setup):
        ana = self.start("ana")
        ana.app.chooser.match_chosen.emit(setup)
        if (page := ana.window.pages.page).form.unnamed_game:
            page.name.setText("Ana")
            page.go_button.click()
        return ana, page

    def join(self, code):
        bo = self.start("bo")
        return bo, answer(bo, "<b>Bo</b>", code)

    def message_in(self, page):
        self.until(lambda: any(seat.code for seat in page.form.lobby.seats))
        next(card for card in page.seat_cards if card.code.text()).copy_button.click()
        return QApplication.clipboard().text()

    def seat(self, setup):
        ana, inviting = self.invite(setup)
        bo, _ = self.join(self.message_in(inviting))
        self.until(inviting.go_button.isEnabled)
        inviting.go_button.click()
        self.until(lambda: shown(bo).has_friends and not shown(bo).is_finished)
        return ana, bo

    def meet_on_the_page(self):
        """Both start afresh, and see each other on the Friends page."""
        players = self.start("ana"), self.start("bo")
        pages = [friends_page(player) for player in players]
        self.until(lambda: all(page.form.friends[0].is_free for page in pages))
        return *players, *pages

    def play(self, is_done, *players):
        def step():
            for player in players:
                snapshot = player.table.snapshot
                if is_done():
                    break
                if snapshot.choices and not shown(player).match.public.awaits_forced_opening:
                    player.table.move_chosen.emit(snapshot.choices[0])
                    player.scene.gaps.flush()
                elif snapshot.summary and not shown(player).is_finished:
                    player.table.offer_taken.emit(Offer.NEXT_ROUND)
            return is_done()

        self.until(step)


def friends_page(player):
    player.commands.friends.trigger()
    return player.window.pages.page


def answer(player, name, code):
    page = friends_page(player)
    page.name.setText(name)
    page.code.setText(code)
    page.join_button.click()
    return page


def propose(player):
    friends_page(player).friend_cards[0].propose_button.click()
    player.window.pages.page.play_wanted.emit()


def shown(player):
    return player.app.presenter.source.view


def notices(player):
    return [row.text for row in player.window.notices.rows]


def cannot_reach(server):
    return f"The server 127.0.0.1:{server.port} cannot be reached"


def agree(ana, bo):
    return shown(bo).match.public == ana.round.public and not shown(ana).away
