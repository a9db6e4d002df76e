"""The fast core of Expert: plain Python that Cython can also compile (see setup.py).

Compiled, it works without the interpreter lock. Other code uses only the names below.
"""

import os
from typing import TYPE_CHECKING

COMPILED = False
if not TYPE_CHECKING and not os.environ.get("DOMINOES_UNCOMPILED"):
    try:
        from ._compiled import (
            Endgame,
            Evaluator,
            Forecaster,
            MatchTable,
            Network,
            OpenRound,
            PartnersEvaluator,
            PartnersForecaster,
            PartnersOpenRound,
            PartnersRollouts,
            PartnersStakes,
            Rollouts,
            play_random_matches,
        )

        COMPILED = True
    except ImportError:
        pass
if not COMPILED:
    from .endgame import Endgame
    from .evaluator import Evaluator
    from .forecaster import Forecaster
    from .match_table import MatchTable
    from .network import Network
    from .open_round import OpenRound, play_random_matches
    from .partners_evaluator import PartnersEvaluator
    from .partners_forecaster import PartnersForecaster
    from .partners_open_round import PartnersOpenRound
    from .partners_rollouts import PartnersRollouts
    from .partners_stakes import PartnersStakes
    from .rollouts import Rollouts

__all__ = [
    "COMPILED",
    "Endgame",
    "Evaluator",
    "Forecaster",
    "MatchTable",
    "Network",
    "OpenRound",
    "PartnersEvaluator",
    "PartnersForecaster",
    "PartnersOpenRound",
    "PartnersRollouts",
    "PartnersStakes",
    "Rollouts",
    "play_random_matches",
]
