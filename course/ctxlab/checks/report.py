"""What a student is told about an outcome."""

import re
import traceback
from collections.abc import Mapping, Sequence
from pprint import pformat
from typing import Any

from ctxlab.checks.card import Card
from ctxlab.checks.judging import Attempt, Outcome
from ctxlab.checks.spec import Spec
from ctxlab.errors import InputError
from ctxlab.i18n import Translator

MAX_SHOWN = 3_000
type Texts = Mapping[str, Any]


def visible(spec: Spec, outcome: Outcome, texts: Texts, t: Translator) -> Card:
    if outcome.problem is None and spec.kind == "choice":
        return Card("note", t("Your choice is in place. It is marked after you hand in."), t)
    if outcome.problem is None:
        card = Card("pass", t("`{name}` passes the visible checks.", name=spec.name), t)
        _show_table(card, spec, outcome, t)
        card.prose(texts["debrief"])
        return card
    waiting = outcome.problem in ("undefined", "unfinished") or outcome.score
    card = Card("note" if waiting else "fail", _heading(spec, outcome, t), t)
    _show_table(card, spec, outcome, t)
    values = outcome.failure.values if outcome.failure else {}
    if message := texts["wrong"].get(outcome.misconception):
        card.prose(message, {name: _value(value, t) for name, value in values.items()})
    if outcome.failure and outcome.problem != "unfinished":
        _show_attempt(card, spec, outcome.failure, t)
    if texts["hints"] and outcome.problem != "undefined":
        steps = [(t("Hint {n}", n=n), hint) for n, hint in enumerate(texts["hints"], 1)]
        card.steps(steps, t("For a hint, run `{call}`.", call=f'ctxlab.hint("{spec.key}")'))
    return card


def hidden(spec: Spec, outcome: Outcome, texts: Texts, t: Translator) -> Card:
    """Uses nothing that the answer returned, raised or was given."""
    if outcome.problem is None:
        return Card("pass", t("`{name}` passes the hidden tests.", name=spec.name), t)
    if outcome.scored:
        heading = t("On the hidden cases, `{name}` earns {share} of the marks.", **_share(spec, outcome, t))
    elif outcome.problem == "wrong" and spec.kind == "choice":
        heading = t("That is not the right choice.")
    elif outcome.problem == "wrong":
        heading = t(
            "`{name}` does not pass the hidden tests. They follow the same task, with other inputs.", name=spec.name
        )
    else:
        heading = _heading(spec, outcome, t)
    return without_values(heading, outcome, texts, t)


def without_values(heading: str, outcome: Outcome, texts: Texts, t: Translator) -> Card:
    card = Card("note" if outcome.score else "fail", heading, t)
    if message := texts["wrong"].get(outcome.misconception):
        card.prose(message, dict.fromkeys(re.findall(r"\{(\w+)\}", message["text"]), "…"))
    return card


def hints(all_hints: Sequence[Mapping[str, str]], step: int, t: Translator) -> Card:
    if not all_hints:
        return Card("note", t("This question has no hints."), t)
    shown = all_hints[:step]
    card = Card("note", t("Hint {n} of {total}", n=len(shown), total=len(all_hints)), t)
    for hint in shown:
        card.prose(hint)
    if len(shown) < len(all_hints):
        card.say(t("Run this again for the next hint."))
    return card


def _heading(spec: Spec, outcome: Outcome, t: Translator) -> str:
    name = spec.name
    match outcome.problem:
        case "undefined":
            return t("`{name}` is not defined yet. Run the cell with your answer, then check again.", name=name)
        case "unfinished" if spec.kind == "function":
            return t("`{name}` is waiting for your code. Replace `raise NotImplementedError`, then run it.", name=name)
        case "unfinished":
            return t("`{name}` is waiting for your answer. Write it between the quotes, then run it.", name=name)
        case "interrupted":
            return t("`{name}` was stopped before it finished. Look for a loop that never ends.", name=name)
        case "error":
            return t("`{name}` stopped with an error.", name=name)
        case "mutation":
            return t("`{name}` changed its input. Leave the input as it is, and build a new value.", name=name)
        case "shape" if spec.kind == "choice":
            return t("Choose one of `{options}`.", options=", ".join(f'"{letter}"' for letter in spec.options))
        case "shape" if spec.kind == "text":
            return t("`{name}` must be a text, between quotes.", name=name)
        case "shape":
            return t("`{name}` returned a kind of value that the task does not ask for.", name=name)
    if outcome.scored:
        return t("On the visible cases, `{name}` earns {share} of the marks.", **_share(spec, outcome, t))
    if outcome.total == 1:
        return t("`{name}` is not there yet.", name=name)
    passed = outcome.total - outcome.failed
    return t("`{name}` is not there yet. Cases passed: {n} of {total}.", name=name, n=passed, total=outcome.total)


def _share(spec: Spec, outcome: Outcome, t: Translator) -> dict[str, str]:
    return {"name": spec.name, "share": t.percent(min(outcome.score, 0.99))}


def _show_table(card: Card, spec: Spec, outcome: Outcome, t: Translator) -> None:
    if outcome.scored and "table" in spec.rules:
        card.table(*spec.rules["table"](outcome.results, [case.expected for case in spec.cases], spec.cases, t))


def _show_attempt(card: Card, spec: Spec, tried: Attempt, t: Translator) -> None:
    if isinstance(tried.error, InputError):
        card.say(tried.error.text(t))
    if spec.kind != "function":
        return
    if tried.problem in ("wrong", "shape") and tried.result is None:
        card.say(t("It returned `None`. Is a `return` missing?"))
    if tried.case.args:
        card.values((t("Input"), _arguments(spec, tried.case.args)))
    boxes = []
    if "judge" not in spec.rules and "score" not in spec.rules:
        boxes.append((t("Expected"), _shown(tried.case.expected)))
    elif tried.problem == "shape" and "RETURNS" in spec.rules:
        kinds = spec.rules["RETURNS"]
        boxes.append((t("Expected"), " | ".join(k.__name__ for k in (kinds if isinstance(kinds, tuple) else [kinds]))))
    if tried.problem != "error":
        boxes.append((t("Your result"), _shown(tried.result)))
    elif tried.error and not isinstance(tried.error, InputError):
        boxes.append((t("Error"), _error(tried.error, spec.name)))
    card.values(*boxes)


def _arguments(spec: Spec, args: Sequence[object]) -> str:
    if len(spec.parameters) < len(args) or "run" in spec.rules:
        return "\n".join(map(_shown, args))
    return "\n".join(f"{name} = {_shown(value)}" for name, value in zip(spec.parameters, args, strict=False))


def _error(error: BaseException, name: str) -> str:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.name == name and frame.line]
    line = f"{frames[-1].line}\n" if frames else ""
    return _clip(line + "".join(traceback.format_exception_only(error)).strip())


def _shown(value: object) -> str:
    if isinstance(value, str) and "\n" in value.strip():
        return _clip(f'"""{value}"""')
    return _clip(pformat(value, width=72, sort_dicts=False, compact=True))


def _value(value: object, t: Translator) -> str:
    return t.number(value) if type(value) is int else _clip(str(value))


def _clip(text: str) -> str:
    return text if len(text) <= MAX_SHOWN else f"{text[: MAX_SHOWN // 2]}\n…\n{text[-MAX_SHOWN // 2 :]}"
