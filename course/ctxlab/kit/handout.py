"""The students' zip: a wheel, a read-me, and the notebooks for those who work in a hosted Jupyter."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from markupsafe import Markup

from ctxlab.authoring.files import Problems, read_source
from ctxlab.errors import CourseError
from ctxlab.i18n import LANGUAGES, translator
from ctxlab.kit import bundle, fingerprint
from ctxlab.kit.archives import zipped
from ctxlab.kit.templating import html_templates
from ctxlab.kit.wheel import wheel
from ctxlab.panels.outline import label_html

_FOLDER = "ctxlab-handout"


def handout(root: Path, languages: Sequence[str]) -> bytes:
    # The wheel holds every language, whichever the read-me is in.
    Problems.raise_any(problem for lang in LANGUAGES for problem in _worked_on(root, lang))
    wheel_name, wheel_content = wheel(root)
    contents = {wheel_name: wheel_content}
    for lang in languages:
        if not bundle.lessons(root, lang):
            raise CourseError(f"There are no lessons in {lang} to hand out. Run: ctxlab build")
        read_me = "README.html" if len(languages) == 1 else f"README.{lang}.html"
        contents[read_me] = _read_me(root, lang, wheel_name).encode()
        contents |= {f"originals/{name}": path.read_bytes() for name, path in bundle.notebooks(root, lang).items()}
    return zipped({f"{_FOLDER}/{name}": content for name, content in contents.items()})


def _worked_on(root: Path, lang: str) -> Iterator[str]:
    """An instructor who tried an assignment in the clone would otherwise hand out the answers."""
    for name, path in bundle.notebooks(root, lang).items():
        try:
            notebook = json.loads(read_source(path))
            if fingerprint.of_cells(notebook["cells"]) != notebook["metadata"]["ctxlab"]["built"]:
                yield f"{name} has been run or edited, and may hold answers. Run `ctxlab build` to restore it."
        except ValueError, LookupError, TypeError:
            yield f"{name} is damaged. Run `ctxlab build` to restore it."


def _read_me(root: Path, lang: str, wheel_name: str) -> str:
    environment = html_templates("ctxlab.kit", ".")
    environment.filters["prose"] = lambda text: Markup(label_html(text))
    template = environment.get_template("read_me.html")
    slug = bundle.lessons(root, lang)[0].stem
    return template.render(t=translator(lang), wheel=wheel_name, folder=_FOLDER, slug=slug)
