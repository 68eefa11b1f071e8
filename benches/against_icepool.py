#!/usr/bin/env python3
"""Compares Henchman's odds with Icepool's exact fractions, for speed and for agreement.

    pip install icepool==2.1.3
    python3 benches/against_icepool.py

Exits with 1 unless Henchman is at least 20 times faster on every roll and every chance agrees to 1e-9.
"""

import json
import multiprocessing
import pathlib
import statistics
import subprocess
import sys
import time

import icepool
from icepool import d

SPEED_UP = 20
TOLERANCE = 1e-9

ROLLS = {
    "6d4": lambda: 6 @ d(4),
    "4d6kh3": lambda: d(6).highest(4, 3),
    "8d166 as hits": lambda: 8 @ d(166).map(lambda face: max(0, (face - 10) // 5)),
    "20d20kh10": lambda: d(20).highest(20, 10),
    "100d100": lambda: 100 @ d(100),
}


def work_out(name):
    """The CPU milliseconds that Icepool takes, and its chance of each total."""
    start = time.process_time()
    die = ROLLS[name]()
    milliseconds = (time.process_time() - start) * 1000
    return milliseconds, {total: ways / die.denominator() for total, ways in die.items()}


def icepool_result(name):
    # Icepool remembers its results, so each run gets a new process.
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        runs = pool.map(work_out, [name] * (1 if name == "100d100" else 5), chunksize=1)
    return statistics.median(milliseconds for milliseconds, _ in runs), runs[0][1]


def main():
    bench = ["cargo", "bench", "--quiet", "--bench", "odds", "--", "--json"]
    lines = subprocess.check_output(bench, cwd=pathlib.Path(__file__).parent.parent, text=True).splitlines()
    results = {result["name"]: result for result in map(json.loads, lines)}
    print(f"| Roll | Henchman (ms) | Icepool {icepool.__version__} (ms) | Times faster | Largest difference |")
    print("| --- | --- | --- | --- | --- |")
    passed = True
    for name in ROLLS:
        our_time, ours = results[name]["milliseconds"], dict(results[name]["outcomes"])
        their_time, theirs = icepool_result(name)
        difference = max(abs(ours.get(total, 0) - theirs.get(total, 0)) for total in ours.keys() | theirs.keys())
        print(f"| {name} | {our_time:.4f} | {their_time:,.2f} | {their_time / our_time:,.0f} | {difference:.0e} |")
        passed &= their_time >= SPEED_UP * our_time and difference <= TOLERANCE
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
