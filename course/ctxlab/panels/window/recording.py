"""Playing a scenario with a reader's additions, and noting the three stores as it goes."""

from dataclasses import replace

from ctxlab import sim
from ctxlab.i18n import Translator
from ctxlab.panels._simulation import assumptions
from ctxlab.panels.inputs import Values
from ctxlab.panels.window import additions
from ctxlab.sim.engine import apply_here
from ctxlab.sim.project import INSTRUCTIONS

_MOST_PROJECT_FILES = 12


def scenario_of(values: Values, lang: str) -> sim.Scenario:
    if values["scenario"] == "long":
        return sim.long_session(values["requests"])
    if values["scenario"] == "empty":
        return sim.Scenario((), project=replace(sim.long_session(1).project, files=()))
    return sim.scenario(values["scenario"], lang)


def instructions_size(project: sim.Project) -> int:
    return next((file.tokens for file in project.files if file.path == INSTRUCTIONS), project.instructions)


class Recording:
    """`done` and `history` have an entry for each step. `files` has each change of state, as [step, state]."""

    def __init__(self, values: Values, t: Translator) -> None:
        self.scenario = scenario = scenario_of(values, t.code)
        added, size, project = values["events"], values["instructions"], scenario.project
        files = tuple(replace(file, tokens=size) if file.path == INSTRUCTIONS else file for file in project.files)
        skills = project.skills + additions.skills(added)
        servers = project.servers + tuple(sim.McpServer(f"extra-{n}") for n in range(values["servers"]))
        self.session = sim.Session(
            replace(project, instructions=size, files=files, mcp=values["mcp"], servers=servers, skills=skills),
            scenario.facts,
            profile=values["profile"],
            assumptions=assumptions(values),
            seed=scenario.seed,
        )
        self.timeline = self.session.timeline
        watched = [INSTRUCTIONS, *(file.path for file in files[:_MOST_PROJECT_FILES])]
        watched += [additions.file_of(n) for n, one in enumerate(added, 1) if one["do"] == "read"]
        self.files: dict[str, list[list[int | str]]] = {path: [[0, ""]] for path in watched}
        self.done: list[int] = []
        self.history: list[int] = []
        self.added_steps = [range(0)] * len(added)
        self._messages = self._saved_tokens = 0
        self._note(0)
        self._play(added, t)

    def _play(self, added: list[Values], t: Translator) -> None:
        events, steps = self.scenario.events, self.timeline.steps
        due: dict[int, list[int]] = {}
        for index, one in enumerate(added):
            due.setdefault(min(one["at"], len(events)), []).append(index)
        for done in range(len(events) + 1):
            if done:
                self._apply(events[done - 1], done)
            for index in due.get(done, ()):
                first = len(steps)
                for event in additions.events_for(added[index], index + 1, self.session, t):
                    self._apply(event, done)
                self.added_steps[index] = range(first, len(steps))

    def _apply(self, event: sim.Event, done: int) -> None:
        session = self.session
        session.event += 1
        # A reader's changes can take away what a later event relied on.
        if isinstance(event, sim.Rewind) and event.turns > len(session.checkpoints):
            return
        if session.project.mcp == "off":
            if isinstance(event, sim.CallMcp):
                return
            if isinstance(event, sim.Delegate):
                event = replace(event, events=tuple(inner for inner in event.events if inner.kind != "mcp"))
        if isinstance(event, sim.HandEdit):
            self.files.setdefault(event.path, [[0, ""]])
        if not isinstance(event, sim.Decision):
            apply_here(session, event)
            self._note(done)

    def _note(self, done: int) -> None:
        session, steps, first = self.session, self.timeline.steps, len(self.done)
        last = len(steps) - 1
        if last < first:
            return
        self.history += [self._saved_tokens] * (last - first)
        self._saved_tokens += sum(item.tokens for _, item in session.history[self._messages :])
        self._messages = len(session.history)
        self.history.append(self._saved_tokens)
        self.done += [done] * (last + 1 - first)
        compacted = next((i for i in range(first, last) if steps[i].kind == "compact"), last)
        for path, changes in self.files.items():
            file, copy = session.disk.get(path), session.window.copies.get(path)
            state = "" if not file else "out" if not copy else "in" if copy.version == file.version else "stale"
            if state != changes[-1][1]:
                reads = (i for i in range(last, first - 1, -1) if steps[i].kind == "read" and steps[i].label == path)
                changes.append([compacted if state == "out" else next(reads, last), state])
