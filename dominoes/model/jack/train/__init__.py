"""The computer players of Mexican Train."""

from dominoes.model.jack.family import JackFamily
from dominoes.model.jack.train.endgame import certain_move, rate_endgame
from dominoes.model.jack.train.levels import hard_move, medium_move
from dominoes.model.jack.train.search import TrainSearch, open_round, seen_chances

FAMILY = JackFamily(
    medium_move=medium_move,
    hard_move=hard_move,
    search=TrainSearch,
    seen_chances=seen_chances,
    open_round=open_round,
    rate_endgame=rate_endgame,
    certain_move=certain_move,
)
