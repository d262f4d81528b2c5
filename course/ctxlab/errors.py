"""Errors that a user can put right. Anything else is a bug and keeps its traceback."""

from ctxlab.i18n import Translator, translator


class CourseError(Exception):
    """For instructors and authors: a message in English that says what to change."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback through code that the student did not write.
        return [str(self)]


class InputError(CourseError, ValueError):
    """For students: the message is a catalogue entry, translated when it is shown."""

    def __init__(self, message: str, /, **values: object) -> None:
        super().__init__(message)
        self.message = message
        self.values = values

    def text(self, t: Translator) -> str:
        return t(self.message, **self.values)

    def __str__(self) -> str:
        return self.text(translator())
