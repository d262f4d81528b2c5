from ctxlab import sim
from ctxlab.panels.evidence import study


def figures(t):
    liu, nolima, ruler = study("liu2023_position"), study("nolima"), study("ruler")
    history, many, size = study("chroma_longmemeval_gpt41"), study("ifscale"), study("mcmillan_claude_md_size")
    dilution, rules = sim.ASSUMED["dilution"], sim.Project().instructions
    start, full = sim.Session().window.used, sim.profile("200k").threshold
    lines = size.distinct("claude_md_lines")

    def score(source, column="accuracy_pct", **row):
        return t.percent(source.value(column, **row) / 100, 1)

    def placed(model, index):
        return score(liu, model=model, n_documents=20, gold_index=index)

    return {
        "dilution": t.percent(dilution.default),
        "dilution_high": t.percent(dilution.high),
        "heeded": t.percent(sim.ASSUMED["notice_heeded"].default),
        "liu": liu.cite(t),
        "gpt_first": placed("GPT-3.5-Turbo (16K)", 0),
        "gpt_middle": placed("GPT-3.5-Turbo (16K)", 9),
        "gpt_last": placed("GPT-3.5-Turbo (16K)", 19),
        "claude_first": placed("Claude-1.3", 0),
        "claude_middle": placed("Claude-1.3", 9),
        "claude_last": placed("Claude-1.3", 19),
        "liu_longest": t.short(max(liu.distinct("mean_prompt_tokens"))),
        "rules": t.short(rules),
        "start": t.short(start),
        "full": t.short(full),
        "share_start": t.percent(rules / start, 1),
        "share_full": t.percent(rules / full, 1),
        "chroma": history.cite(t),
        "questions": history.value("n_questions", condition="full"),
        "focused": score(history, condition="focused"),
        "whole": score(history, condition="full"),
        "whole_tokens": t.short(history.value("mean_input_tokens", condition="full")),
        "nolima": nolima.cite(t),
        "nolima_short": score(nolima, "score_4k", model="Gemini 1.5 Pro"),
        "nolima_long": score(nolima, "score_32k", model="Gemini 1.5 Pro"),
        "ruler": ruler.cite(t),
        "ruler_short": score(ruler, "score_4k", model="Gemini-1.5-pro"),
        "ruler_long": score(ruler, "score_32k", model="Gemini-1.5-pro"),
        "ifscale": many.cite(t),
        "of_ten": t.percent(many.value("accuracy_pct", model="claude-sonnet-4", n_instructions=10) / 100),
        "of_five_hundred": score(many, model="claude-sonnet-4", n_instructions=500),
        "mcmillan": size.cite(t),
        "fewest_lines": min(lines),
        "most_lines": max(lines),
        "laban": study("laban_multiturn").cite(t),
    }
