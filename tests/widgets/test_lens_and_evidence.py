import pytest
from hypothesis import given
from hypothesis import strategies as st

from ctxlab import panels, sim, tokens
from ctxlab.errors import CourseError
from ctxlab.i18n import translator
from ctxlab.panels.evidence import studies, study
from ctxlab.panels.lens import pieces


@given(st.text(min_size=1, max_size=60), st.sampled_from(tokens.ENCODINGS))
def test_the_drawn_runs_hold_the_whole_text_and_every_token(text, encoding):
    cut = tokens.pieces(text, encoding)
    runs = pieces.runs(text, cut)
    assert "".join(run[0] for run in runs) == text
    assert {first + i for _, first, count in runs for i in range(count)} == set(range(len(cut)))


def test_a_split_character_is_drawn_whole_and_listed_as_bytes():
    assert pieces.runs("aאב", [b"a\xd7", b"\x90", "ב".encode()]) == [("a", 0, 1), ("א", 0, 2), ("ב", 2, 1)]
    assert pieces.runs("بَت", ["ب".encode(), "َت".encode()]) == [("بَ", 0, 2), ("ت", 1, 1)]
    assert pieces.spelled(b" a\xd7") == [("␣a", False), ("D7", True)]
    assert pieces.spelled("\u202e\n".encode()) == [("U+202E↵", False)]


def test_a_text_runs_the_way_most_of_its_words_do():
    assert pieces.direction("/compact שומר את העיקר") == "rtl"
    assert pieces.direction("שלום is a greeting") == "ltr"


def test_a_long_text_is_counted_whole_and_drawn_in_part():
    text = "חלון הקשר " * 1900
    data = panels.compute("lens", {"text": text})["data"]
    assert data["readings"][1]["count"] == f"{tokens.count(text, 'cl100k_base'):,} tokens"
    assert data["cut"]
    assert sum(len(run[0]) for run in data["readings"][1]["runs"]) < len(text) / 10


@pytest.mark.parametrize("sample", ["request", "rule", "mixed", "story"])
def test_hebrew_and_arabic_pay_less_under_the_newer_encoding(sample):
    compared = panels.compute("lens", {"sample": sample})["data"]["compared"]
    new, old = ({row["lang"]: float(row["premium"][1:]) for row in compared[name]} for name in tokens.ENCODINGS)
    assert new["en"] == old["en"] == 1
    assert new["he"] < old["he"] and new["ar"] < old["ar"]


def test_every_table_is_credited():
    tables = {path.name.removesuffix(".csv") for path in studies._TABLES.iterdir() if path.name.endswith(".csv")}
    assert tables == set(studies.credits())
    assert all(study(name).rows and study(name).url.startswith("https://") for name in tables)
    assert study("ifscale").cite(translator("en")) == "Jaroslawicz et al. 2025-07, quoted second-hand"
    assert study("ruler").cite(translator("en")) == "NVIDIA 2026-07-22"


def test_a_lookup_gives_what_was_measured_and_nothing_between():
    liu = study("liu2023_position")
    assert liu.value("accuracy_pct", model="GPT-3.5-Turbo", n_documents=20, gold_index=9) == 53.8
    with pytest.raises(CourseError, match="0 rows"):
        liu.value("accuracy_pct", model="GPT-3.5-Turbo", n_documents=20, gold_index=10)
    with pytest.raises(CourseError, match="reports no score_64k"):
        study("nolima").value("score_64k", model="Claude 3.5 Sonnet")
    with pytest.raises(CourseError, match="no column documents"):
        liu.where(documents=20)


def test_curves_stay_inside_their_axes_and_stop_where_the_study_did():
    exhibits = {
        one["study"]: one for topic in panels.compute("evidence")["data"]["topics"] for one in topic["exhibits"]
    }
    pictures = [picture for one in exhibits.values() for picture in one["pictures"]]
    lines = [line for picture in pictures if "chart" in picture for line in picture["chart"]["series"]]
    assert lines and all(line["x"] and all(0 <= at <= 1 for at in line["x"] + line["y"]) for line in lines)
    claude = exhibits["nolima"]["pictures"][0]["table"]["rows"][-1]
    assert claude[0] == "Claude 3.5 Sonnet" and claude[-3:] == ["29.8%", "–", "–"]
    assert {cover["tone"] for cover in exhibits["liu2023_position"]["covers"]} == {"warn"}
    assert [exhibits["nolima"]["covers"][i]["tone"] for i in (0, -1)] == ["good", "warn"]


@pytest.mark.parametrize("profile", sim.PROFILES)
def test_the_rules_share_shrinks_until_compaction(profile):
    stops = panels.compute("evidence", {"topics": [], "rules": 5000, "profile": profile})["data"]["stops"]
    shares = [stop["parts"][1]["share"] for stop in stops]
    assert shares == sorted(shares, reverse=True)
    assert shares[-1] == round(5000 / sim.profile(profile).threshold, 4)
    assert all(sum(part["share"] for part in stop["parts"]) == pytest.approx(1, abs=0.001) for stop in stops)
