"""Words and numbers in one language."""

import gettext
from importlib.resources import files

from ctxlab.i18n.languages import Language


def N_(message: str) -> str:
    """Mark a message for the catalogue where it is written; `t(message)` translates it where it is shown."""
    return message


class Translator:
    """`t("Read {path}", path=path)`. Whole numbers among the values are formatted for the language."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.code = language.code
        self.direction = language.direction
        self._catalogue = gettext.NullTranslations()
        compiled = files("ctxlab.i18n").joinpath("compiled", f"{language.code}.mo")
        if compiled.is_file():
            with compiled.open("rb") as stream:
                self._catalogue = gettext.GNUTranslations(stream)
        # The build copies the language's CLDR symbols into the catalogue, so that Babel is not needed here.
        symbols = {ord(symbol): self._catalogue.pgettext("number symbol", symbol) for symbol in ",."}
        self._symbols = {code: local for code, local in symbols.items() if chr(code) != local}

    def __call__(self, message: str, /, **values: object) -> str:
        return self._fill(self._catalogue.gettext(message), values)

    def within(self, context: str, message: str, /, **values: object) -> str:
        """For an English word with two meanings: `t.within("move", "Clear")`."""
        return self._fill(self._catalogue.pgettext(context, message), values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        """`t.plural("{n} token", "{n} tokens", n)`."""
        return self._fill(self._catalogue.ngettext(one, many, n), {"n": n, **values})

    def number(self, value: float, digits: int = 0) -> str:
        text = f"{value:z,.{digits}f}"
        return text.translate(self._symbols) if self._symbols else text

    def short(self, tokens: float) -> str:
        """A token count as agents print it: 850, 4.2K, 167K, 1M."""
        if abs(tokens) < 999.5:
            return self.number(tokens)
        value, unit = (tokens / 1e3, "K") if abs(tokens) < 999_500 else (tokens / 1e6, "M")
        whole = abs(value) >= 100 or round(value, 1) == round(value)
        return self.number(value, 0 if whole else 1) + unit

    def money(self, dollars: float, digits: int | None = None) -> str:
        if digits is None:
            digits = 3 if 0 < abs(dollars) < 0.1 else 2
        return ("-$" if round(dollars, digits) < 0 else "$") + self.number(abs(dollars), digits)

    def percent(self, share: float, digits: int = 0) -> str:
        return self.number(100 * share, digits) + "%"

    def _fill(self, template: str, values: dict[str, object]) -> str:
        if not values:
            return template
        return template.format_map({k: self.number(v) if type(v) is int else v for k, v in values.items()})
