"""The sandbox's shell skips IPython's tokenising only where that would change nothing."""

import tokenize

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st
from IPython.core.displayhook import DisplayHook
from IPython.core.inputtransformer2 import TransformerManager

from ctxlab.grading.sandbox.shell import _Results, _Transformer

PIECES = ["a", "f(x)", "'?;'", " ", "\n", "\n    ", "\\\n", "# c", "if a:", *"=!?%,;/()\r\f"]
cells = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


def result(function, cell):
    try:
        return function(cell)
    except SyntaxError, tokenize.TokenError, RuntimeError, IndexError:
        return None


@given(cells)
@example("a = \\\n %pwd")
@example("if a:\n    !ls")
@example("a??")
def test_a_cell_is_transformed_as_ipython_would(cell):
    expected = result(TransformerManager().transform_cell, cell)
    assume(expected is not None)
    assert _Transformer().transform_cell(cell) == expected


@pytest.mark.parametrize("cell", ["a", "a;", "a ; # c\n\n# d\n", "a; a", "';' # ;", "a;\n\n", "'; #'", "a; # c\na"])
def test_a_final_semicolon_is_found_as_ipython_would(cell):
    assert bool(_Results.semicolon_at_end_of_expression(cell)) == DisplayHook.semicolon_at_end_of_expression(cell)
