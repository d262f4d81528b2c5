from pathlib import Path

import pytest
from hypothesis import settings
from support.chromium import launch

import ctxlab

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parent.parent


@pytest.fixture(autouse=True)
def english_again():
    yield
    ctxlab.use("en")


@pytest.fixture(scope="session")
def browser():
    """Headless Chromium that can resolve no host but this machine."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, launch(playwright) as chromium:
        yield chromium
