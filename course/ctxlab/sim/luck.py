"""Random draws keyed by seed and by what is being drawn, so that branches of one session share their luck."""

from functools import lru_cache
from hashlib import blake2b

# What was drawn, its chance, and whether it happened.
Draw = tuple[tuple[object, ...], float, bool]


@lru_cache(maxsize=1 << 16)
def draw(seed: int, *key: object) -> float:
    """A number in [0, 1), the same on every machine."""
    return int.from_bytes(blake2b(repr((seed, key)).encode(), digest_size=6).digest()) / (1 << 48)


def same_luck(seed: int, draws: list[Draw]) -> bool:
    """Whether every one of these draws would have gone the same way with `seed`."""
    return all((draw(seed, *key) < chance) == happened for key, chance, happened in draws)
