"""Trains one game's networks by self-play, on one core, and writes their file of weights.

A run that was stopped goes on from its checkpoint when the same command is given again.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Faster on matrices this small, and repeatable.

import argparse
from pathlib import Path

from dominoes.model.rules.families import Family
from tools.training.line_training import LineTraining
from tools.training.plans import PLANS
from tools.training.train_training import TrainTraining

WEIGHTS = Path("resources/weights")
CHECKPOINTS = Path("build/training")
TOP_RATE = 1.5e-3
TRAININGS = {Family.LINE: LineTraining, Family.TRAIN: TrainTraining}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("name", choices=PLANS)
    parser.add_argument("--rounds", type=int, help="default: as in plans.py")
    parser.add_argument("--start", type=Path, help="weights to go on from; default: as in plans.py")
    parser.add_argument("--rate", type=float, default=TOP_RATE, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, help=f"default: {WEIGHTS}/NAME.weights")
    arguments = parser.parse_args()
    plan = PLANS[arguments.name]
    training = TRAININGS[plan.rules[0].family](plan, arguments.seed)
    if arguments.start or plan.start:
        training.load(arguments.start or WEIGHTS / f"{plan.start}.weights")
    path = arguments.output or WEIGHTS / f"{arguments.name}.weights"
    checkpoint, at_start = CHECKPOINTS / f"{path.name}.checkpoint", training.networks()
    if checkpoint.exists():
        print(f"Going on from {checkpoint}. Delete it to start again.")
        training.resume(checkpoint)
    training.run(arguments.rounds or plan.rounds, arguments.rate, checkpoint)
    training.save(path)
    checkpoint.unlink(missing_ok=True)
    for rules, share in training.contests(at_start).items():
        print(f"{rules}: wins {share:.1%} against the policy that it began with")


if __name__ == "__main__":
    main()
