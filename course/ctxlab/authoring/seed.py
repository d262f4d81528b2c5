"""The seed of the hidden cases. A private one, and the masters drawn from it, stay out of version control."""

import hashlib
import secrets
from pathlib import Path

from ctxlab.authoring.files import read_source
from ctxlab.writing import write_if_changed

PUBLIC_SEED = "public"
PRIVATE_FOLDER = ".private"


def private_seed(root: Path) -> str | None:
    path = root / PRIVATE_FOLDER / "seed"
    return read_source(path).strip() if path.exists() else None


def set_private_seed(root: Path, seed: str = "") -> None:
    """With no `seed`, keep the one that is set, or draw one."""
    seed = seed.strip() or private_seed(root) or secrets.token_hex(16)
    write_if_changed(root / PRIVATE_FOLDER / ".gitignore", b"*\n")
    write_if_changed(root / PRIVATE_FOLDER / "seed", f"{seed}\n".encode())


def public_fingerprint(root: Path, slug: str) -> str:
    """Of what git keeps current. A private master records it, since no `git pull` updates that."""
    paths = (root / "solutions" / slug / f"{slug}.ipynb", root / "course/ctxlab/content" / slug / "exercises.json")
    return hashlib.sha256("".join(path.read_text("utf-8") for path in paths if path.exists()).encode()).hexdigest()[:16]


def masters_directory(root: Path) -> Path:
    """Where the masters to grade with are."""
    return root / PRIVATE_FOLDER / "solutions" if private_seed(root) else root / "solutions"
