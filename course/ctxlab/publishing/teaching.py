"""The instructor's pages, in English, from each lesson's lesson.toml."""

from ctxlab import panels
from ctxlab.authoring.model import Lesson
from ctxlab.i18n import SOURCE_LANGUAGE
from ctxlab.publishing.markup import render
from ctxlab.publishing.model import Entry, Page
from ctxlab.publishing.notebooks import has_sandbox


def pages(lessons: list[tuple[Entry, Lesson]]) -> list[Page]:
    used = {name for _, lesson in lessons for goal in lesson.notes.objectives for name in goal.widgets}
    sandboxes = {name for name in panels.names() if name in used and has_sandbox(name)}
    overview = render("teaching_map", SOURCE_LANGUAGE, lessons=lessons, sandboxes=sandboxes)
    found = [Page("teaching/index", "Objectives, lessons and exercises", overview)]
    for entry, lesson in lessons:
        html = render("teaching_notes", SOURCE_LANGUAGE, entry=entry, lesson=lesson, sandboxes=sandboxes)
        found.append(Page(f"teaching/{entry.slug}", f"{entry.number}. {entry.title}", html))
    return found
