import os
from pathlib import Path

import pytest

from ctxlab.errors import CourseError
from ctxlab.reading import TooLarge, read_bytes, read_text


def test_a_file_is_read_up_to_the_limit_and_refused_past_it(tmp_path):
    path = tmp_path / "data"
    path.write_bytes(b"x" * 1000)
    assert read_bytes(path, 1000) == b"x" * 1000
    with pytest.raises(TooLarge, match="data is over the limit of 999 bytes"):
        read_text(path, 999)


def test_the_limit_holds_for_a_pipe_which_states_no_size():
    source, sink = os.pipe()
    with os.fdopen(source), os.fdopen(sink, "wb", buffering=0) as writer:
        writer.write(b"x" * 11)
        with pytest.raises(TooLarge):
            read_bytes(Path(f"/dev/fd/{source}"), 10)


def test_text_is_utf_8_from_any_editor(tmp_path):
    path = tmp_path / "text"
    path.write_bytes("א\r\nב\rג\n".encode("utf-8-sig"))
    assert read_text(path, 100) == "א\nב\nג\n"
    path.write_bytes("א".encode("cp1255"))
    with pytest.raises(CourseError, match="not UTF-8"):
        read_text(path, 100)
