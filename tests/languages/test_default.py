"""The language before any call to `ctxlab.use`."""

import subprocess
import sys

import pytest

HEBREW = '{"metadata": {"ctxlab": {"language": "he"}}}'


@pytest.mark.parametrize(
    ("notebook", "first", "language"),
    [
        (HEBREW, "", "he"),
        (HEBREW, "i18n.use('en')", "en"),
        (HEBREW, "__session__ = 'renamed.ipynb'", "en"),
        (HEBREW.replace("he", "xx"), "", "en"),
        (HEBREW[:20], "", "en"),
        ('{"metadata": []}', "", "en"),
    ],
)
def test_it_is_the_notebooks_own_or_else_english(tmp_path, notebook, first, language):
    (tmp_path / "a.ipynb").write_text(notebook)
    code = f"__session__ = 'a.ipynb'\nfrom ctxlab import i18n\n{first}\nprint(i18n.translator().code)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True).strip() == language
