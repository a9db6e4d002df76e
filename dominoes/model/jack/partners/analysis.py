"""The way into the kernel for four for those who may see every hand: never a player."""

from dominoes.model.jack.codes import move_code, tile_bits
from dominoes.model.jack.kernel import PartnersOpenRound
from dominoes.model.play.round import Round


def partners_open_round(state: Round) -> PartnersOpenRound:
    """The round, replayed in the kernel."""
    public = state.public
    hands = [tile_bits(hand) for hand in state.deal.hands]
    codes = [move_code(move) for move in public.moves]
    return PartnersOpenRound(hands, public.opener, public.forced_opening, codes)
