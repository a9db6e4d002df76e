"""Every house rule. Each comes after those that it depends on."""

from dominoes.model.phrases import Phrase, translate
from dominoes.model.rules.descriptor import HouseOption, HouseRule, Need, Prominence
from dominoes.model.rules.values import ANY, FIRST, Award, Block, HouseValue, Lead

_DRAWING = ("draw", "fives", "fives-club")
_ALONE = (*_DRAWING, "block")
_PARTNERS, _TRAIN = ("partners",), ("train",)
_OFF = translate("House", "No", "a house rule that is off")
_ON = translate("House", "Yes", "a house rule that is on")
_FOUR = Need(
    lambda rules: rules.seats == 4,
    translate("Rules", "the house rule '{rule}' needs 'players' to be 4"),
)
_THREE = Need(
    lambda rules: rules.seats == 3,
    translate("Rules", "the house rule '{rule}' needs 'players' to be 3"),
)
_FEWER_THAN_FOUR = Need(
    lambda rules: rules.seats < 4,
    translate("Rules", "the house rule '{rule}' cannot be 9 for four players"),
)
_AT_MOST_SIX = Need(
    lambda rules: rules.seats <= 6,
    translate("Rules", "the house rule '{rule}' must be 12 for more than six players"),
)
_ONE_POINT = Need(
    lambda rules: rules.award is Award.ONE,
    translate("Rules", "the house rule '{rule}' needs 'award' to be 'one'"),
)
_A_PASS_BONUS = Need(
    lambda rules: rules.pass_bonus > 0,
    translate("Rules", "the house rule '{rule}' needs a 'pass_bonus'"),
)
_DOTS_SCORE = Need(
    lambda rules: rules.award is not Award.ONE,
    translate("Rules", "the house rule '{rule}' is ruled out when 'award' is 'one'"),
)


def _figure(number: int) -> Phrase:
    return translate("House", "{number}", "a figure alone").fill(number=number)


def _off(value: HouseValue = False) -> HouseOption:
    """The option that turns a rule off. No title shows it, since off is the usual."""
    return HouseOption(value, _OFF, _OFF)


def _switch(briefly: Phrase, note: Phrase, need: Need | None = None) -> tuple[HouseOption, ...]:
    return _off(), HouseOption(True, _ON, briefly, note, need=need)


def _bonus(briefly: Phrase, note: Phrase, *sizes: int) -> tuple[HouseOption, ...]:
    return _off(0), *(
        HouseOption(size, _figure(size), briefly.fill(points=size), note, need=_DOTS_SCORE)
        for size in sizes
    )


def _hand_of(size: int, games: tuple[str, ...], need: Need | None) -> HouseOption:
    briefly = translate("House", "{number} tiles each").fill(number=size)
    return HouseOption(size, _figure(size), briefly, games=games, need=need)


def _leaves_a_draw_each(size: int) -> Need:
    return Need(
        lambda rules: len(rules.tiles_dealt(1)) >= rules.seats * (size + 1),
        translate(
            "Rules", "the house rule '{rule}' must leave a tile in the boneyard for each seat"
        ),
    )


_PLAYERS = HouseRule(
    "players",
    translate("House", "Players"),
    (*_ALONE, *_TRAIN),
    tuple(
        HouseOption(
            seats,
            _figure(seats),
            translate("House", "{number} players").fill(number=seats),
            games=_TRAIN if seats > 4 else None,
        )
        for seats in range(2, 9)
    ),
    stored_as="seats",
    prominence=Prominence.BASIC,
)
_TEAMS = HouseRule(
    "teams",
    translate("House", "Two teams"),
    _DRAWING,
    _switch(
        translate("House", "in teams"),
        translate("House", "You and the player opposite score together."),
        _FOUR,
    ),
    prominence=Prominence.BASIC,
)
_SET = HouseRule(
    "set",
    translate("House", "The set"),
    (*_PARTNERS, *_TRAIN),
    (
        HouseOption(
            6,
            translate("House", "Double-six"),
            translate("House", "double-six"),
            games=_PARTNERS,
        ),
        HouseOption(
            9,
            translate("House", "Double-nine"),
            translate("House", "double-nine"),
            need=_AT_MOST_SIX,
        ),
        HouseOption(
            12,
            translate("House", "Double-twelve"),
            translate("House", "double-twelve"),
            games=_TRAIN,
        ),
    ),
    stored_as="highest",
)
_WITHOUT_BLANK = HouseRule(
    "without_blank",
    translate("House", "Leave out the double blank"),
    ("block",),
    _switch(
        translate("House", "no double blank"),
        translate("House", "The other 27 tiles make three hands of nine."),
        _THREE,
    ),
)
_FREE_DRAWS = HouseRule(
    "free_draws",
    translate("House", "Free draws"),
    ("fives",),
    (
        HouseOption(
            0,
            translate("House", "None", "free draws"),
            translate("House", "no free draws"),
            translate("House", "Draw only when nothing fits."),
        ),
        HouseOption(
            3,
            translate("House", "Three a round"),
            translate("House", "3 free draws"),
            translate(
                "House", "Your first three draws of a round are allowed even when a tile fits."
            ),
        ),
        HouseOption(
            ANY,
            translate("House", "Any number (the original rule)"),
            translate("House", "unlimited free draws"),
            translate(
                "House",
                "Whoever takes the whole boneyard can shut the others out, and Hard and Expert "
                "do: most matches for two then end in the first round.",
            ),
        ),
    ),
    prominence=Prominence.BASIC,
)
_HAND = HouseRule(
    "hand",
    translate("House", "Tiles dealt to each"),
    (*_ALONE, *_TRAIN),
    (
        *(_hand_of(size, _ALONE, _FEWER_THAN_FOUR if size == 9 else None) for size in (5, 7, 9)),
        *(_hand_of(size, _TRAIN, _leaves_a_draw_each(size)) for size in range(7, 17)),
    ),
)
_RESERVE = HouseRule(
    "reserve",
    translate("House", "The boneyard"),
    _DRAWING,
    (
        HouseOption(0, translate("House", "Can be emptied"), _OFF),
        HouseOption(
            2,
            translate("House", "Keeps two tiles"),
            translate("House", "2 tiles in reserve"),
            translate("House", "The last two tiles are never drawn, and count for nobody."),
        ),
    ),
)
_DRAW_ONE = HouseRule(
    "draw_one",
    translate("House", "When nothing fits"),
    ("draw", "fives-club"),
    (
        HouseOption(False, translate("House", "Draw until one fits"), _OFF),
        HouseOption(
            True,
            translate("House", "Draw just one"),
            translate("House", "draw only one"),
            translate("House", "Play it if it fits, or else pass."),
        ),
    ),
)
_LEAD = HouseRule(
    "lead",
    translate("House", "Later rounds open with"),
    (*_ALONE, *_PARTNERS),
    (
        HouseOption(
            Lead.FORCED,
            translate("House", "The highest double"),
            translate("House", "highest double opens"),
        ),
        HouseOption(
            Lead.WINNER,
            translate("House", "The winner’s choice"),
            translate("House", "winner opens"),
        ),
        HouseOption(
            Lead.PAIR,
            translate("House", "The winning pair’s choice"),
            translate("House", "winning pair opens"),
            translate("House", "The round’s winner opens, or lets their partner open."),
            games=_PARTNERS,
        ),
        HouseOption(
            Lead.ROTATE,
            translate("House", "Each seat in turn"),
            translate("House", "opening in turn"),
        ),
    ),
)
_AWARD = HouseRule(
    "award",
    translate("House", "A round’s winner scores"),
    (*_ALONE, *_PARTNERS),
    (
        HouseOption(
            Award.DIFFERENCE,
            translate("House", "The difference"),
            translate("House", "difference scores"),
            translate("House", "The dots left in the losing hands, less the winner’s own."),
            games=_ALONE,
        ),
        HouseOption(
            Award.OPPONENTS,
            translate("House", "The losing hands’ dots"),
            translate("House", "loser’s dots score"),
        ),
        HouseOption(
            Award.ALL,
            translate("House", "The dots in every hand"),
            translate("House", "all dots score"),
            games=_PARTNERS,
        ),
        HouseOption(
            Award.ONE,
            translate("House", "One point"),
            translate("House", "a point a round"),
            games=("block", *_PARTNERS),
        ),
    ),
)
_BLOCK = HouseRule(
    "block",
    translate("House", "A blocked round goes to"),
    _PARTNERS,
    (
        HouseOption(Block.SIDE, translate("House", "The lighter pair"), _OFF),
        HouseOption(
            Block.HAND,
            translate("House", "The lightest hand"),
            translate("House", "lightest hand wins a block"),
        ),
        HouseOption(
            Block.BLOCKER,
            translate("House", "The blocker or the next seat"),
            translate("House", "blocker against the next seat"),
            translate(
                "House",
                "Whoever played last compares hands with the next seat, and the lighter wins. "
                "If they are equal, the round’s opener does.",
            ),
        ),
    ),
)
_CAPICUA = HouseRule(
    "capicua",
    translate("House", "Capicúa"),
    _PARTNERS,
    _bonus(
        translate("House", "capicúa {points}"),
        translate("House", "For going out with a tile whose two numbers are the two open ends."),
        *(25, 30, 100),
    ),
)
_CHUCHAZO = HouseRule(
    "chuchazo",
    translate("House", "Chuchazo"),
    _PARTNERS,
    _bonus(
        translate("House", "chuchazo {points}"),
        translate("House", "For going out with the double blank."),
        100,
    ),
)
_PASS_BONUS = HouseRule(
    "pass_bonus",
    translate("House", "Pass bonus"),
    _PARTNERS,
    _bonus(
        translate("House", "pass bonus {points}"),
        translate(
            "House",
            "For playing again after all three others pass, and for following your partner’s "
            "opening after the seat between you passes.",
        ),
        *(25, 30),
    ),
)
_BONUS_WINS = HouseRule(
    "bonus_wins",
    translate("House", "A pass bonus can win"),
    _PARTNERS,
    (
        HouseOption(True, _ON, _ON),
        HouseOption(
            False,
            _OFF,
            translate("House", "no win by a pass bonus"),
            translate("House", "A pass bonus that would reach the target is not scored."),
            need=_A_PASS_BONUS,
        ),
    ),
)
_EARLY_ROUNDS = HouseRule(
    "early_rounds",
    translate("House", "Bonus for early rounds"),
    _PARTNERS,
    _switch(
        translate("House", "early rounds’ bonus"),
        translate("House", "The winners of the first four rounds add 100, 75, 50 and 25."),
        _DOTS_SCORE,
    ),
)
_LOVE = HouseRule(
    "love",
    translate("House", "Six-love"),
    ("block", *_PARTNERS),
    (
        HouseOption(False, _OFF, translate("House", "without six-love")),
        HouseOption(
            True,
            _ON,
            translate("House", "six-love"),
            translate(
                "House",
                "Six-love is winning six rounds while a rival has none. Once every side has won a "
                "round, the game is broken: all return to 0.",
            ),
            need=_ONE_POINT,
        ),
    ),
    prominence=Prominence.IN_SIGHT,
)
_CHAIN = HouseRule(
    "chain",
    translate("House", "Open with a chain"),
    _TRAIN,
    (
        _off(),
        HouseOption(
            FIRST,
            translate("House", "First turn"),
            translate("House", "opening chains"),
            translate(
                "House",
                "Everyone lays as much of their own train as they like on their first turn. "
                "Doubles wait until all have had theirs.",
            ),
        ),
        HouseOption(
            True,
            translate("House", "Any turn"),
            translate("House", "chains on any turn"),
            translate(
                "House",
                "A rarer reading: lay a chain on whichever turn you begin your train. A round can "
                "end before everyone has played.",
            ),
        ),
    ),
    prominence=Prominence.IN_SIGHT,
)
_BLANK = HouseRule(
    "blank",
    translate("House", "The double blank costs"),
    _TRAIN,
    (
        HouseOption(0, _figure(0), _OFF),
        HouseOption(50, _figure(50), translate("House", "double blank costs 50")),
    ),
)
HOUSE_RULES = {
    rule.name: rule
    for rule in (
        *(_PLAYERS, _TEAMS, _SET, _FREE_DRAWS, _HAND, _WITHOUT_BLANK, _RESERVE, _DRAW_ONE),
        *(_LEAD, _AWARD, _BLOCK, _CAPICUA, _CHUCHAZO, _PASS_BONUS, _BONUS_WINS, _EARLY_ROUNDS),
        *(_LOVE, _CHAIN, _BLANK),
    )
}
