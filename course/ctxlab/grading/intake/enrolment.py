"""Everyone who gets a row: those who handed in, by their best name, and those on the list who did not."""

from collections import Counter

from ctxlab.grading.course import Course
from ctxlab.grading.intake.identity import identify
from ctxlab.grading.intake.names import as_id, choices_for, plain, spellings
from ctxlab.grading.intake.receipt import Receipt, Receipts
from ctxlab.grading.intake.roster import Person
from ctxlab.grading.notes import Status, private
from ctxlab.grading.result import Result


def enrol(
    course: Course, roster: list[Person], known: list[Person], has_due_date: bool
) -> tuple[list[Result], list[Result]]:
    """Results with nothing but names and notes in them yet: the submitters', and the missing students'."""
    stored = Receipts(course)
    names = {person.id: person.name for person in known}
    receipts = {
        student: stored.get(student) or Receipt("files", "", plain(names.get(student) or student))
        for student in course.submitters()
    }
    receipts = {student: r._replace(listed_as=r.listed_as or student) for student, r in receipts.items()}
    places, unsure = identify(list(receipts.values()), roster)
    namesakes = Counter(receipt.name for student, receipt in receipts.items() if student in stored)
    submitters = []
    for student, receipt in receipts.items():
        listed = roster[places[receipt]].name if receipt in places else ""
        given = receipt.name if student in stored else ""
        name = listed or (given if receipt.system == "moodle" else "") or names.get(student) or given
        result = Result(student, plain(name), [private(Status.review, text) for text in receipt.problems])
        if receipt in unsure:
            message = f"More than one student fits this name ({receipt.key}), so it was not matched with the roster."
            result.notes.append(private(Status.review, message))
        elif roster and receipt not in places:
            result.notes.append(private(Status.graded, "Not on the roster."))
        elif not roster and namesakes[receipt.name] > 1:
            result.notes.append(private(Status.graded, f"Another student has this name. This one is {receipt.key}."))
        if receipt.late:
            message = "Canvas marks this as late. Its download gives no time, so no penalty was applied."
            result.notes.append(private(Status.review if has_due_date else Status.graded, message))
        submitters.append(result)
    present = set(places.values())
    absent = (
        [p for place, p in enumerate(roster) if place not in present]
        if roster
        else [p for p in known if p.id not in receipts]
    )
    in_doubt = {spelling for receipt in unsure for spelling in spellings(receipt.name)}
    missing = []
    taken = set(receipts)
    for person in absent:
        message = (
            "An unmatched submission has this name." if spellings(person.name) & in_doubt else "Nothing was handed in."
        )
        student = as_id(person.id or f"{person.name} {person.participant}") if roster else person.id
        student = next(choice for choice in choices_for(student) if choice not in taken)
        taken.add(student)
        missing.append(Result(student, plain(person.name), [private(Status.missing, message)]))
    return (
        [result for result in submitters if not course.is_excluded(result.student)],
        [result for result in missing if not course.is_excluded(result.student)],
    )
