CASES = [([10, 70, 90, 40],)]


def run(answer, sizes):
    return sum(bool(answer(size)) == (size > 60) for size in sizes) / len(sizes)


def score(results, reference, cases):
    return (sum(results) / sum(reference) - 0.5) / 0.5


# %% stub
def threshold(size):
    raise NotImplementedError  # 1 line
