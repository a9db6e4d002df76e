"""The engine protocol: a seat's view as one line of JSON, and a move as another."""

import json
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from dominoes.model.errors import DominoesError, excerpt
from dominoes.model.jack import check_possible
from dominoes.model.play.families import round_type
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.match import MAX_ROUNDS
from dominoes.model.play.moves import parse_move
from dominoes.model.play.public import PublicRound
from dominoes.model.play.tiles import parse_tile
from dominoes.model.rules import Lead, parse_rules

Count = Annotated[int, Field(ge=0)]
Names = Annotated[list[str], Field(fail_fast=True)]


class RequestError(Exception):
    """A request that is malformed or impossible."""


class Request(BaseModel):
    model_config = ConfigDict(strict=True)

    rules: str
    house: dict[str, object] | None = None
    target: int
    seat: Count
    round: Annotated[int, Field(ge=1, le=MAX_ROUNDS)] | None = None
    scores: Annotated[list[Count], Field(fail_fast=True)]
    opener: Count
    forced_opening: bool
    hand: Names
    moves: Names


def write_request(view: SeatView) -> str:
    public = view.public
    request = {
        "rules": public.rules.name,
        **({"house": house} if (house := public.rules.house) else {}),
        "target": public.target,
        "round": public.number,
        "seat": view.seat,
        "scores": public.scores_before,
        "opener": public.opener,
        "forced_opening": public.forced_opening,
        "hand": [str(tile) for tile in view.hand],
        "moves": [str(move) for move in public.moves],
    }
    return json.dumps(request)


def read_request(line: str) -> SeatView:
    try:
        request = Request.model_validate_json(line)
        view = SeatView(
            _replay(request), request.seat, tuple(sorted(map(parse_tile, request.hand)))
        )
        _check_view(view)
        check_possible(view)
    except ValidationError as error:
        first = error.errors()[0]
        place = excerpt(first["loc"][0]) if first["loc"] else "the request"
        raise RequestError(f"{place}: {first['msg']}") from error
    except DominoesError as error:
        raise RequestError(str(error)) from error
    return view


def _replay(request: Request) -> PublicRound:
    rules = parse_rules(request.rules).with_house(request.house or {})
    rules.check_target(request.target)
    for field, seat in (("seat", request.seat), ("opener", request.opener)):
        if seat >= rules.seats:
            raise RequestError(f"{field}: the seats in {rules.name} are 0 to {rules.seats - 1}")
    if len(request.scores) != len(rules.sides):
        raise RequestError(f"scores: there must be one for each of {len(rules.sides)} sides")
    if request.round is None and rules.round_number_matters:
        raise RequestError("round: these rules depend on it, so it must be given")
    round_number, scores = request.round or 1, tuple(request.scores)
    if round_number > request.target if rules.target_in_rounds else max(scores) >= request.target:
        raise RequestError(
            f"{'round' if rules.target_in_rounds else 'scores'}: the match is already over"
        )
    kind, opening = round_type(rules), (request.opener, request.forced_opening)
    if rules.has_engine and opening != (due := kind.first_to_move(rules, round_number, ())):
        raise RequestError(f"opener: seat {due[0]} begins this round, and no tile is forced")
    if rules.lead is Lead.FORCED and not request.forced_opening:
        raise RequestError("forced_opening: every opening is forced under these rules")
    public = kind.start(rules, request.target, scores, *opening, round_number)
    for number, text in enumerate(request.moves, 1):
        try:
            move = parse_move(text)
            public.check(move)
        except DominoesError as error:
            raise RequestError(f"move {number}: {error}") from error
        public = public.after(move)
    return public


def _check_view(view: SeatView) -> None:
    public = view.public
    if public.is_over:
        raise RequestError("the round is already over")
    if public.mover != view.seat:
        raise RequestError(f"it is the turn of seat {public.mover}, not seat {view.seat}")
    for tile in view.hand:
        if view.hand.count(tile) > 1:
            raise RequestError(f"hand: {tile} is listed twice")
        if tile not in public.rules.tiles:
            raise RequestError(f"hand: {tile} is not a tile of this set")
        if tile in public.table.tiles:
            raise RequestError(f"hand: {tile} is already on the table")
    if len(view.hand) != (size := public.hand_sizes[view.seat]):
        raise RequestError(
            f"hand: these moves leave {size} tile{'s' * (size != 1)}, not {len(view.hand)}"
        )
