from ctxlab import sim, tokens
from ctxlab.panels.evidence import study
from ctxlab.panels.lens import parallel_texts

STORY_BUDGET = 42
ENCODINGS = {"old": "cl100k_base", "new": "o200k_base"}
CORPUS_LANGUAGES = {
    "he": "Hebrew",
    "ar": "Standard Arabic",
    "hant": "Chinese (Traditional)",
    "hans": "Chinese (Simplified)",
}
# The prediction is about the reader's own script, and about Hebrew for other readers.
QUIZ_LANGUAGE = {"ar": "ar", "zh-Hant": "zh-Hant", "zh-Hans": "zh-Hant"}


def figures(t):
    def in_tokens(n):
        return t.plural("{n} token", "{n} tokens", n)

    report = parallel_texts()["request"]
    corpus = study("tokenizer_premiums")
    found = {
        "budget": in_tokens(STORY_BUDGET),
        "en_tokens": in_tokens(tokens.count(report["en"], ENCODINGS["old"])),
        "en_characters": len(report["en"]),
        "hant_characters": len(report["zh-Hant"]),
        "corpus_date": corpus.date[:4],
        "claude_factor": t.number(sim.calibration()["claude_per_o200k"], 1),
        "logs_date": sim.calibration()["date"],
    }
    for age, encoding in ENCODINGS.items():
        found[f"report_{age}"] = in_tokens(tokens.count(report[QUIZ_LANGUAGE.get(t.code, "he")], encoding))
        for key, name in CORPUS_LANGUAGES.items():
            premium = corpus.value("premium_vs_english", tokenizer=encoding, language=name)
            found[f"{key}_premium_{age}"] = t.number(premium, 2)
    return found
