"""What each trait of a move is worth, in dots. tools/fit_train_policy.py prints this table.

The second figure is added in full when another seat holds one tile, the third when the mover does,
and both fade with larger hands.
"""

WEIGHTS = {
    "dots shed": (-0.6, 10.1, -3.2),
    "follows the plan": (3.2, -6.3, 3.3),
    "follows a long plan": (-0.6, 8.3, -12.4),
    "follows it with spare tiles in hand": (-0.1, 5.8, -22.2),
    "ends the plan": (9.3, 0.1, -14.8),
    "turns one's own train off the plan": (-0.7, 7.5, -33.1),
    "spends a planned tile elsewhere": (-2.6, 6.6, -8.0),
    "cuts off the tiles planned after it": (1.1, 5.9, -53.8),
    "takes the marker off": (0.7, 0.5, 1.9),
    "takes it off a long plan": (0.3, -1.4, 4.8),
    "leaves a number for a spare tile": (-1.3, -1.9, 4.1),
    "closes a number to a spare tile": (2.3, 0.1, -10.4),
    "leaves a commoner number": (-0.6, -2.7, 1.0),
    "goes on another seat's train": (-8.2, 10.0, -0.3),
    "goes on the train of a seat nearly out": (19.7, -21.6, -1.2),
    "leaves nothing to follow": (-15.0, 6.3, 16.6),
    "is a double that needs no cover": (-1.6, 0.1, 1.2),
    "is a double that the hand cannot cover": (-1.0, -2.0, 0.1),
    "risks a marker with it": (-0.9, 0.8, -3.7),
    "leaves it to many unseen tiles": (2.6, -5.0, 1.5),
    "is a double that the hand can cover": (1.4, 2.9, 3.2),
    "needs a planned tile to cover it": (-7.3, 7.6, -2.1),
    "goes out with its cover": (13.6, -12.6, 9.0),
    "stops a chain": (-15.5, -10.0, 44.6),
}
