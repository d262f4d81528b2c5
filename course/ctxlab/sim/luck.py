"""Random draws keyed by seed and by what is being drawn, so that branches of one session share their luck."""

from functools import lru_cache
from hashlib import blake2b
from random import Random

Key = tuple[object, ...]
# What was drawn, its chance, and whether it happened.
Draw = tuple[Key, float, bool]


@lru_cache(maxsize=1 << 16)
def draw(seed: int, key: Key) -> float:
    """A number in [0, 1), the same on every machine."""
    return int.from_bytes(blake2b(repr((seed, key)).encode(), digest_size=6).digest()) / (1 << 48)


class EvenLuck(dict[Key, dict[int, float]]):
    """Draws for a group of seeds, as a Latin hypercube: what has a chance of 1 in 4 happens to a quarter of them.

    Each seed alone is as random as any, but a mean over the group is far steadier than one over independent seeds.
    """

    def __init__(self, seeds: range) -> None:
        self.seeds = seeds

    def __missing__(self, key: Key) -> dict[int, float]:
        # Only `random()` is promised to give the same numbers in every Python.
        pick = Random(repr((self.seeds, key))).random
        order = sorted(self.seeds, key=lambda _: pick())
        self[key] = numbers = {seed: (rank + pick()) / len(order) for rank, seed in enumerate(order)}
        return numbers

    def draw(self, seed: int, key: Key) -> float:
        return self[key][seed]

    def alike(self, seeds: list[int], draws: list[Draw]) -> list[int]:
        """Those of the seeds with which these draws, made with the first, would all have gone the same way."""
        for key, chance, happened in draws:
            if len(seeds) == 1:
                break
            numbers = self[key]
            seeds = [seed for seed in seeds if (numbers[seed] < chance) == happened]
        return seeds
