def state(used, requests, facts, files, rewind=(5_000, 1, 0), warm=True, same_task=True, prices=(0.2, 5.0, 20.0)):
    return (
        {
            "used": used,
            "startup": 25_000,
            "cache_warm": warm,
            "same_task": same_task,
            "requests_ahead": requests,
            "facts_needed": facts,
            "file_tokens_needed": files,
            **dict(zip(("rewind_tokens", "rewind_facts_needed", "rewind_file_tokens_needed"), rewind, strict=True)),
            **dict(zip(("read_price", "write_price", "output_price"), prices, strict=True)),
        },
    )


CASES = [
    state(125_000, 10, 4, 10_000),
    state(125_000, 10, 4, 10_000, warm=False),
    state(125_000, 60, 4, 10_000),
    state(125_000, 40, 0, 0, rewind=(5_000, 0, 0), same_task=False),
    state(110_000, 30, 5, 12_000, rewind=(60_000, 0, 0)),
    state(60_000, 4, 1, 8_000, same_task=False),
    state(150_000, 30, 1, 0, warm=False),
    state(45_000, 20, 0, 20_000, rewind=(10_000, 0, 10_000)),
]

# %% given
MISTAKE = 0.25
NOTE_TOKENS = 500
NOTE_LOSS = 0.3


# %% stub
def pick_move(state):
    raise NotImplementedError  # about 20 lines
