import pytest

import ctxlab
from ctxlab import host, panels, sim
from ctxlab.errors import InputError
from ctxlab.i18n import translator
from ctxlab.panels import charts, form, outline
from ctxlab.panels.inputs import Choice, Flag, Json, ListOf, Number, Record, Text

t = translator("en")
FIELDS = {
    "size": Choice("Size", {1: "One", 2: "Two"}),
    "gap": Number("Gap", 0, 1000, default=lambda values: 10 * values["size"]),
    "keep": Number("Keep", 0.0, 1.0, default=0.5, step=0.05, style="percent", assumed=True),
    "cache": Flag("Cache", advanced=True),
    "focus": Text("Focus", limit=5, when={"cache": [True]}),
    "events": ListOf("Events", Record("", {"at": Number("At", 1, 9)}), limit=2, hidden=True),
    "trace": Json("Trace", limit=10),
}


def controls(inputs):
    return {control["name"]: control for control in form.controls(FIELDS, *form.read(FIELDS, inputs, t), t)}


def test_defaults_follow_earlier_inputs_and_stay_out_of_what_was_given():
    given, values = form.read(FIELDS, {"size": 2.0, "events": ({},)}, t)
    assert given == {"size": 2, "events": [{"at": 1}]}
    assert values == {**given, "gap": 20, "keep": 0.5, "cache": False, "focus": "", "trace": None}


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"size": True}, "`size` cannot be `True`. Choose one of: `1, 2`."),
        ({"gap": -5}, "`gap` must be a number from `0` to `1000`, not `-5`."),
        ({"gap": 1.5}, "`gap` must be a whole number"),
        ({"keep": float("nan")}, "`keep` must be a number"),
        ({"cache": "yes"}, "`True` or `False`"),
        ({"focus": "abcdef"}, "The limit in characters is 5."),
        ({"events": [{}, {"at": 0}]}, "`events[1].at` must be a number"),
        ({"events": [{}] * 3}, "The limit in items is 2."),
        ({"trace": {1, 2}}, "`trace` must hold only"),
        ({"trace": list(range(9))}, "Shorten `trace`"),
        ({"gpa": 1}, "There is no input `'gpa'`"),
        ({"controls": ["gpa"]}, "`controls[0]` cannot be `'gpa'`"),
        ([], "`inputs` must be a dictionary"),
    ],
)
def test_a_bad_input_is_named(inputs, message):
    with pytest.raises(InputError) as refusal:
        form.read(FIELDS, inputs, t)
    assert message in str(refusal.value)


def test_the_sandbox_has_every_control_and_a_lesson_only_those_it_names():
    places = {name: control["place"] for name, control in controls({}).items()}
    assert places == dict(size="bar", gap="bar", keep="assumptions", cache="more", events="none", trace="bar")  # noqa: C408
    assert "focus" in controls({"cache": True})
    chosen = controls({"controls": ["cache", "gap"]})
    assert [(name, control["place"]) for name, control in chosen.items()] == [
        ("cache", "bar"),
        ("gap", "bar"),
        ("events", "none"),
    ]


def test_a_slider_has_a_labelled_stop_for_its_ends_and_its_value():
    stops = dict(controls({"gap": 333})["gap"]["stops"])
    assert (stops[0], stops[333], stops[1000]) == ("0", "333", "1,000")
    assert len(stops) <= 102
    assert dict(controls({})["keep"]["stops"])[0.35] == "35%"


def test_an_axis_has_round_ticks_and_a_stack_adds_up():
    y = charts.axis(0, 167_000, t.short, nice=True)
    assert list(y.ticks.values()) == ["0", "50K", "100K", "150K", "200K"]
    assert list(charts.axis(0, 2, t.number).ticks) == [0, 1, 2]
    assert charts.axis(1, 100, ticks=[1, 100], log=True).at(10) == 0.5
    layers = charts.stack("area", charts.axis(0, 0), y, [0], [("a", "", [20_000]), ("b", "", [30_000])])
    assert [layer["y"] for layer in layers] == [[0.1], [0.25]]


def test_a_label_is_escaped_and_its_code_runs_left_to_right():
    assert outline.label_html("א <b> `/x<` $3") == (
        'א &lt;b&gt; <code dir="ltr" style="display:inline-block">/x&lt;</code> <span dir="ltr">$3</span>'
    )


def test_outside_a_notebook_a_widget_prints_its_outline_and_bad_inputs_raise(capsys):
    ctxlab.use("he")
    ctxlab.show("evidence", topics=[])
    assert panels.compute("evidence", {"topics": []})["outline"]["sentences"][0] in capsys.readouterr().out
    with pytest.raises(InputError, match="אין רכיב בשם"):
        ctxlab.show("inputs")


def test_an_installed_host_gets_the_lessons_calls():
    calls = []

    class Page(host.TextHost):
        def panel(self, *call):
            calls.append(call)

    previous = host.install(Page())
    try:
        ctxlab.use("ar")
        ctxlab.quiz("01-tokens/guess")
    finally:
        host.install(previous)
    assert calls == [("quiz", {"id": "01-tokens/guess"}, "ar")]


def test_a_slider_in_a_list_has_a_stop_for_each_items_value():
    events = [{"do": "read", "tokens": 5000}, {"do": "idle", "minutes": 45}]
    offered = panels.compute("window", {"events": events, "controls": ["events"]}, "en")["controls"][0]
    assert [5000, "5K"] in offered["item"]["fields"]["tokens"]["stops"]
    assert [45, "45"] in offered["item"]["fields"]["minutes"]["stops"]


def test_an_empty_label_is_not_translated_into_the_catalogues_header():
    assert Choice("", {"a": ""}).describe(["a"], translator("he"))["options"] == [{"value": "a", "label": ""}]


@pytest.mark.parametrize("given", [10**5000, "`x`"], ids=["huge", "backticks"])
def test_the_simulator_refuses_a_value_in_the_same_words_as_a_widget(given):
    with pytest.raises(InputError) as refusal:
        sim.Session(seed=given)
    assert str(refusal.value).startswith("`seed` must be a")
    assert str(refusal.value).count("`") == 8
