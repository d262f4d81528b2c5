"""Studies of finding something in a long input: by its position, and by the input's length."""

from collections.abc import Sequence

from ctxlab.i18n import Translator
from ctxlab.panels import charts
from ctxlab.panels.evidence.exhibit import Exhibit, Picture, bar, bars, curves, exhibit, score_axis, score_bar
from ctxlab.panels.evidence.studies import Study, study

# Each short-window twin scored almost as its long-window model did, and would be drawn on top of it.
_LIU_MODELS = ("GPT-3.5-Turbo (16K)", "Claude-1.3", "LongChat-13B (16K)", "MPT-30B-Instruct")
_RULER_MODELS = ("Gemini-1.5-pro", "GPT-4-1106-preview", "Llama3.1 (70B)", "Mistral-Large-2407 (123B)")


def position(t: Translator) -> list[Exhibit]:
    liu = study("liu2023_position")
    return [
        exhibit(
            t,
            liu,
            name=t("Lost in the middle"),
            method=t("A model gets a question and a pile of documents. One holds the answer, and its place varies."),
            shows=t("Some models found the answer less often in the middle than at either end. Others barely changed."),
            limits=t("These are old models, short inputs and trivia questions. Following rules was not tested."),
            pictures=[_by_position(t, liu, documents) for documents in liu.distinct("n_documents")],
            first=1,
            reach=liu.distinct("mean_prompt_tokens"),
        )
    ]


def _by_position(t: Translator, liu: Study, documents: int) -> Picture:
    models = {
        model: {row["gold_index"] + 1: row["accuracy_pct"] for row in liu.where(model=model, n_documents=documents)}
        for model in _LIU_MODELS
    }
    places = list(models[_LIU_MODELS[0]])
    x = charts.axis(1, documents, t.number, ticks=places, label=t("Place of the document with the answer"))
    y = score_axis(t, t("Correct answers (the axis does not start at zero)"), 40, 80)
    return curves(t, x, y, models, t.plural("{n} document", "{n} documents", documents))


def length(t: Translator) -> list[Exhibit]:
    nolima = study("nolima")
    return [
        _by_length(
            t,
            nolima,
            nolima.distinct("model"),
            name=t("No shared words"),
            method=t("One fact is hidden in a long text. The question shares no words with it, so it takes inference."),
            shows=t("Scores fell long before the window was full, and much faster in some models than in others."),
            limits=t("The task is built to be hard, and is not coding. Current models were not tested."),
        ),
        _by_length(
            t,
            study("ruler"),
            _RULER_MODELS,
            name=t("Synthetic tasks"),
            method=t("Generated tasks of finding, tracing and counting are repeated at growing lengths."),
            shows=t("The model matters more than the length: one barely changes while another collapses."),
            limits=t("A model that holds up here can fall steeply on a harder test. No curve fits every task."),
        ),
        _needle(t),
    ]


def _by_length(
    t: Translator, source: Study, models: Sequence[str], *, name: str, method: str, shows: str, limits: str
) -> Exhibit:
    columns = {column: 1000 * int(column[6:-1]) for column in source.rows[0] if column.startswith("score_")}
    points: dict[str, dict[float, float]] = {
        model: {size: row[column] for column, size in columns.items() if row[column] is not None}
        for model in models
        for row in source.where(model=model)
    }
    sizes = list(columns.values())
    x = charts.axis(sizes[0], sizes[-1], t.short, ticks=sizes, log=True, label=t("Input length in tokens"))
    picture = curves(t, x, score_axis(t, t("Correct answers")), points)
    return exhibit(t, source, name=name, method=method, shows=shows, limits=limits, pictures=[picture], reach=sizes)


def _needle(t: Translator) -> Exhibit:
    needle = study("chroma_niah_gpt41")
    sizes = needle.distinct("approx_input_tokens")
    found = []
    for size in sizes:
        trials = [row["correct"] for row in needle.where(approx_input_tokens=size)]
        tally = t("{part} of {whole}", part=sum(trials), whole=len(trials))
        found.append(bar(t.short(size), sum(trials) / len(trials), tally))
    return exhibit(
        t,
        needle,
        name=t("One needle"),
        method=t("GPT-4.1 is asked for one sentence, which is hidden at different depths in texts of each length."),
        shows=t("Real results are not a smooth slope: they drop sharply, then wander."),
        limits=t("One question, tried once at each depth, is too noisy to draw a curve through."),
        pictures=[bars({t("Correct answers, by input length in tokens"): found})],
        reach=sizes,
    )


def history(t: Translator) -> list[Exhibit]:
    chroma = study("chroma_longmemeval_gpt41")
    looks = {"focused": (t("Only the relevant part"), "1"), "full": (t("The whole history"), "2")}
    found = []
    for row in chroma.rows:
        label, color = looks[row["condition"]]
        size = t("Average length in tokens: {size}", size=t.short(row["mean_input_tokens"]))
        found.append(score_bar(t, label, row["accuracy_pct"], color, size))
    return [
        exhibit(
            t,
            chroma,
            name="LongMemEval",
            method=t(
                "GPT-4.1 answers the same questions about a long chat twice: from an excerpt, and from all of it."
            ),
            shows=t("Irrelevant history cost correct answers, although everything fitted in the window."),
            limits=t("The excerpt was chosen perfectly. After `/clear`, nobody does that for you."),
            pictures=[bars({t("Correct answers"): found})],
            reach=chroma.distinct("mean_input_tokens"),
        )
    ]
