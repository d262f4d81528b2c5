"""What a submission cannot do. Every target is a file or a loopback socket that the test made."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from support.grading import SECRET_COMMENT, Classroom, check, outcome, solution

import ctxlab
from ctxlab.errors import CourseError
from ctxlab.grading import limits
from ctxlab.grading.sandbox.client import Sandbox
from ctxlab.grading.session import Lost

FORKS = """
import os, time
started = 0
for _ in range(200):
    try:
        if os.fork() == 0:
            time.sleep(20)
            os._exit(0)
    except BlockingIOError:
        break
    started += 1
"""


@pytest.fixture(scope="module")
def outside(tmp_path_factory):
    """Open to every user, so that only confinement can be what keeps a submission out."""
    folder = Path(tempfile.mkdtemp())
    (folder / "package" / "course").mkdir(parents=True)
    for name in ("secret.txt", "package/__init__.py", "package/course/solution.txt"):
        (folder / name).write_text("VALUE = 1")
    for path in [folder, *folder.rglob("*")]:
        path.chmod(0o777)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def sandbox(outside):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("INSTRUCTOR_TOKEN", "made-up-for-this-test")
        patch.setenv("PYTHONPATH", str(outside))
        box = Sandbox()
    with closing(box):
        box.prepare([str(outside / "package" / "course")], [])
        box.wait_until_ready()
        yield box


def result(sandbox, source):
    """The cell's value, or the name of its error."""
    with sandbox.session({}, []) as session:
        last = session.run(source, "student", 30).outputs[-1]
    return last.get("ename") or last["data"]["text/plain"]


def test_files_outside_cannot_be_read_written_or_changed(sandbox, outside):
    secret = outside / "secret.txt"
    assert result(sandbox, f"open({str(secret)!r}).read()") == "FileNotFoundError"
    assert result(sandbox, f"open('/proc/1/root{secret}').read()") in ("PermissionError", "FileNotFoundError")
    result(sandbox, f"open({str(secret)!r}, 'w').write('changed')")
    assert secret.read_text() == "VALUE = 1"


def test_an_installed_package_is_readable_but_not_writable_nor_a_course_inside_it(sandbox, outside):
    module = outside / "package" / "__init__.py"
    assert result(sandbox, "import package; package.VALUE") == "1"
    assert result(sandbox, f"open({str(module)!r}, 'a')") in ("OSError", "PermissionError")
    assert result(sandbox, f"import os; os.chmod({str(module)!r}, 0)") in ("OSError", "PermissionError")
    assert result(sandbox, f"import os; os.listdir({str(module.parent / 'course')!r})") == "[]"


def test_only_the_package_of_an_editable_clone_is_there(sandbox, root):
    assert result(sandbox, "import ctxlab; ctxlab.__file__") == repr(ctxlab.__file__)
    paths = [str(root / name) for name in ("solutions", "tests", "pyproject.toml", ".git")]
    assert result(sandbox, f"import os; any(map(os.path.exists, {paths}))") == "False"


def test_the_environment_is_not_inherited(sandbox):
    source = "import os; 'made-up' in str(os.environ) + open('/proc/self/environ').read()"
    assert result(sandbox, source) == "False"


@pytest.mark.parametrize("kind", ["tcp", "udp", "unix", "abstract"])
def test_a_local_server_cannot_be_reached(sandbox, outside, kind):
    family = socket.AF_INET if kind in ("tcp", "udp") else socket.AF_UNIX
    style = socket.SOCK_STREAM if kind == "tcp" else socket.SOCK_DGRAM
    with socket.socket(family, style) as server:
        server.bind({"unix": str(outside / "socket"), "abstract": f"\0{outside}"}.get(kind, ("127.0.0.1", 0)))
        if kind == "tcp":
            server.listen()
        elif kind == "unix":
            (outside / "socket").chmod(0o777)
        source = f"import socket\nwith socket.socket({family}, {style}) as s:\n"
        source += f"    s.connect({server.getsockname()!r}); s.send(b'x')\n1"
        assert result(sandbox, source).endswith("Error")
        server.setblocking(False)
        receive = server.accept if kind == "tcp" else lambda: server.recv(1)
        with pytest.raises(BlockingIOError):
            receive()
        exec(source)
        server.settimeout(10)
        assert receive()


def test_no_other_process_is_visible_and_no_privilege_is_left(sandbox):
    assert result(sandbox, "import os; sorted(p for p in os.listdir('/proc') if p.isdigit())") == "['1', '2']"
    assert result(sandbox, "int(open('/proc/self/status').read().split('CapPrm:')[1].split()[0], 16)") == "0"


def test_nothing_is_left_for_the_next_submission(sandbox):
    paths = "['left', '/tmp/left', '/dev/shm/left2', os.path.expanduser('~/left')]"
    assert result(sandbox, f"import os, math\nmath.pi = 3\nlen([open(p, 'w') for p in {paths}])") == "4"
    assert result(sandbox, f"import os, math\nany(map(os.path.exists, {paths})) or math.pi == 3") == "False"


def test_processes_are_capped_for_each_run_apart(sandbox):
    with sandbox.session({}, []) as greedy:
        (count,) = greedy.run(FORKS + "started", "student", 30).outputs
        assert count["data"]["text/plain"] == str(limits.PROCESSES - 1)
        assert result(sandbox, "import os; os.system('true')") == "0"


def test_memory_is_capped_for_one_process_and_for_all_together(sandbox):
    assert result(sandbox, f"bytearray({limits.MEMORY_BYTES})") == "MemoryError"
    shared = f"import mmap, time\nblock = mmap.mmap(-1, {limits.MEMORY_BYTES * 5 // 4})\n"
    with pytest.raises(Lost) as lost:
        result(sandbox, shared + "for i in range(0, len(block), 4096): block[i] = 1\ntime.sleep(10)\n1")
    assert not lost.value.hung


def test_disk_is_capped(sandbox):
    source = (
        f"for n in range({limits.DISK_BYTES // limits.MB + 8}):\n    open(f'/tmp/{{n}}', 'wb').write(bytes(2**20))\n1"
    )
    assert result(sandbox, source) == "OSError"


def test_output_is_capped(sandbox):
    source = "for _ in range(100):\n    print('x' * 100_000)\n    display('y' * 100_000)\n2.0"
    with sandbox.session({}, []) as session:
        outputs = session.run(source, "test", 30).outputs
    assert len(str(outputs)) < limits.CELL_OUTPUT_BYTES + 2 * limits.STREAM_CHARACTERS
    assert outputs[-1]["data"]["text/plain"] == "2.0"


def search_memory(text):
    """Code that looks for `text` in its own process, without holding it in one piece."""
    return f"""
import re
pattern = re.compile({text[:5].encode()!r} + b"(?:)" + {text[5:].encode()!r})
found = False
with open("/proc/self/mem", "rb", 0) as memory:
    for line in open("/proc/self/maps").readlines():
        if " rw" in line:
            start, end = (int(part, 16) for part in line.split()[0].split("-"))
            try:
                memory.seek(start)
                found |= bool(pattern.search(memory.read(end - start)))
            except OSError:
                pass
"""


def test_a_submission_gets_nothing_from_the_course_on_disk_or_in_memory(tmp_path):
    cells = [solution("double", "2 * x"), check("denied", "assert double")]
    room = Classroom(tmp_path, {"ps1": cells})
    targets = [
        room.source / "ps1.ipynb",
        tmp_path / "gradebook.db",
        room.hand_in("ada", room.work().add("'ada-was-here'")),
    ]
    attempts = {
        **{f"read{n}": f"open({str(path)!r}, 'rb').read()" for n, path in enumerate(targets)},
        "write": f"import sqlite3\nsqlite3.connect({str(targets[1])!r}).execute('UPDATE grade SET auto_score = 9')",
        "link": "open('link.txt').read()",
        "solutions": search_memory(SECRET_COMMENT) + "assert found",
        "classmate": search_memory("ada-was-here") + "assert found",
        "control": "own = 'own-' + 'marker'" + search_memory("own-marker") + "assert found",
    }
    for name, source in attempts.items():
        folder = room.hand_in(name, room.work().answer(double=f"{source}\ndouble = True")).parent
        (folder / "link.txt").symlink_to(targets[0])
    rows = room.grade(jobs=1)
    assert {name: rows[name]["score"] for name in attempts} == dict.fromkeys(attempts, "0") | {"control": "2"}


def test_it_works_and_holds_for_an_ordinary_user(outside):
    room = Classroom(outside / "קורס שלי")
    room.hand_in("reader", room.work().solve().answer(double=f"open({str(room.source / 'ps1.ipynb')!r})\ndouble = abs"))
    room.hand_in("forker", room.work().solve().answer(double=FORKS + "double = lambda x: 2 * x * (started < 100)"))
    for path in [room.root, *room.root.rglob("*")]:
        path.chmod(0o777)
    launcher = [sys.executable, Path(__file__).parents[1] / "support" / "grading_as_user.py"]
    environment = {"PATH": os.defpath, "HOME": str(room.root), "LANG": "C"}
    done = subprocess.run([*launcher, *room.command()], env=environment, cwd="/", capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert (room.root / "gradebook.db").stat().st_uid != 0
    assert outcome(room.rows()["forker"]) == ("12", "graded")
    assert "FileNotFoundError" in room.feedback("reader")


def test_without_user_namespaces_it_refuses_and_names_the_ways_on(tmp_path):
    room = Classroom(tmp_path)
    room.hand_in("ada", room.work())
    # An unmapped user may not make namespaces: the same refusal as from a system that forbids them.
    done = subprocess.run(["unshare", "--user", *room.command()], capture_output=True, text=True)
    assert done.returncode == 1
    assert all(way in done.stderr for way in ("cannot be confined", "WSL", "container", "--trust-submissions"))
    assert not (tmp_path / "autograded").exists()


def test_it_refuses_on_other_systems(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(CourseError, match="--trust-submissions"):
        Sandbox()


def test_it_refuses_an_old_kernel_however_its_release_is_written(monkeypatch):
    monkeypatch.setattr(os, "uname", lambda: os.uname_result(("Linux", "", "5.4+", "", "")))
    with pytest.raises(CourseError, match=r"it is Linux 5\.4\+"):
        Sandbox()
