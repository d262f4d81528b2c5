import pytest
from support.agent_logs import ClaudeLog, real_log

from ctxlab import logs
from ctxlab.logs import fidelity


@pytest.mark.parametrize("name", ["cc-2.1.39-auto-a", "cc-2.1.39-auto-b", "cc-2.1.98-long-no-compaction"])
def test_the_manuals_table_is_the_computed_one(root, name):
    assert fidelity.table(real_log(f"{name}.jsonl")) in (root / "site/manual/fidelity.md").read_text("utf-8")


def test_the_simulator_sees_the_text_and_not_the_reported_usage(tmp_path):
    def script(growth, result):
        log = ClaudeLog()
        log.user("Read it all.")
        for index in range(30):
            log.tool(25_000 + growth * index, "Read", {"file_path": f"{index}.py"}, result)
        return fidelity.script(logs.read(log.save(tmp_path)))

    assert script(10, "x" * 33_000) == script(4000, "x" * 33_000)
    assert fidelity.simulated(script(10, "x" * 33_000)).compaction_request == 15
    assert fidelity.simulated(script(4000, "x")).compaction_request is None
