"""Telling what a file copied from earlier files, in logs whose records have no ids."""


class Copies:
    """A fork begins with its parent's records in their order, though some may be left out."""

    def __init__(self) -> None:
        self._marks: list[int] = []
        self.copying = False
        self.reached = 0

    @property
    def known(self) -> int:
        return len(self._marks)

    def end_file(self) -> None:
        self.copying, self.reached = bool(self._marks), 0

    def is_copy(self, content: object) -> bool:
        """`reached` is how far the copy has come among the `known` records."""
        mark = hash(repr(content))
        if self.copying:
            try:
                self.reached = self._marks.index(mark, self.reached) + 1
                return True
            except ValueError:
                self.copying = False
        self._marks.append(mark)
        return False
