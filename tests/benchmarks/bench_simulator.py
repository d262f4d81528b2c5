"""The simulator through its Python interface."""

from timeit import repeat

from ctxlab import sim


def best_ms(action, number=5):
    return 1000 * min(repeat(action, number=1, repeat=number))


def run(quick: bool) -> list[tuple[str, str, str]]:
    small, large = sim.long_session(200, seed=71), sim.long_session(2000, seed=72)
    one, ten = best_ms(lambda: sim.run(small), 20), best_ms(lambda: sim.run(large))
    sessions = 100 if quick else 1000
    sweep = best_ms(lambda: [sim.run(sim.long_session(200, seed)).cost for seed in range(sessions)], 1)
    return [
        ("sim.run, 200 requests", f"{one:.1f} ms", ""),
        ("sim.run, 2,000 requests", f"{ten:.1f} ms ({ten / one:.1f}x)", "at most 12x"),
        (f"Generate and run {sessions:,} sessions of 200 requests", f"{sweep / 1000:.2f} s", "a few seconds"),
    ]
