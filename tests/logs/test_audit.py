import json

import pytest
from support.agent_logs import write

import ctxlab
from ctxlab import logs, panels, tokens
from ctxlab.cli import main
from ctxlab.errors import InputError
from ctxlab.logs import folders
from ctxlab.logs.sample_projects import SAMPLE_PROJECTS


@pytest.fixture
def audit(tmp_path):
    def audit(files, personal=False):
        for name, text in files.items():
            write(tmp_path / name, [text])
        return logs.audit(tmp_path, personal)

    return audit


def states(found):
    return {item.name: (item.kind, item.when, item.note) for item in found.items}


@pytest.mark.parametrize("name", SAMPLE_PROJECTS)
def test_a_samples_stored_audit_is_a_real_one(tmp_path, name):
    assert logs.audit(logs.write_sample_project(tmp_path, name), personal=False) == logs.sample_audit(name)


def test_writing_a_sample_keeps_what_is_there(tmp_path):
    mine = write(tmp_path / "CLAUDE.md", ["Mine."])
    logs.write_sample_project(tmp_path)
    assert mine.read_text() == "Mine."


def test_imports_load_once_to_four_hops_and_never_from_code(audit):
    text = "See @1.md, @gone.md and me@x.md. `@x.md`\n```\n@x.md\n```\n@" + "n" * 5000
    chain = {f"{n}.md": f"@{n + 1}.md @CLAUDE.md" for n in range(1, 6)}
    assert states(audit({"CLAUDE.md": text, "x.md": "No.", **chain})) == {
        "CLAUDE.md": ("instructions", "start", ""),
        **{f"{n}.md": ("import", "start", "") for n in range(1, 5)},
        "5.md": ("import", "never", "too_deep"),
        "gone.md": ("import", "never", "missing"),
    }


@pytest.mark.parametrize("roots", [{"CLAUDE.md": "@1.md @4.md"}, {"CLAUDE.md": "@1.md", "CLAUDE.local.md": "@4.md"}])
def test_a_short_chain_of_imports_counts_even_after_a_long_one(audit, roots):
    found = audit({**roots, **{f"{n}.md": f"@{n + 1}.md" for n in range(1, 5)}, "5.md": "The end."})
    assert [(item.when, item.note) for item in found.items if item.name == "5.md"] == [("start", "")]


def test_a_file_that_both_kinds_of_rule_import_loads_at_the_start(audit):
    rules = {".claude/rules/a.md": "---\npaths: src/**\n---\n@../../x.md", ".claude/rules/b.md": "@../../x.md"}
    assert states(audit({**rules, "x.md": "Shared."}))["x.md"] == ("import", "start", "")


def test_agents_md_loads_alone_or_when_imported(audit):
    assert states(audit({"AGENTS.md": "Rules."}))["AGENTS.md"] == ("instructions", "start", "")
    assert states(audit({"CLAUDE.md": "Mine."}))["AGENTS.md"] == ("instructions", "never", "shadowed")
    assert states(audit({"CLAUDE.md": "@AGENTS.md"}))["AGENTS.md"] == ("import", "start", "")


@pytest.mark.parametrize("save", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_rules_skills_and_nested_files_however_they_are_saved(audit, save):
    files = {
        ".claude/rules/all.md": "Always.",
        ".claude/rules/some.md": "---\nPaths:\n  - src/**\n---\nSometimes.",
        ".claude/skills/ship/SKILL.md": "---\ndescription: >\n  Ship it:\n  safely.\nmodel: x\n---\nSteps.",
        ".claude/skills/mine/SKILL.md": "---\ndisable-model-invocation: true\n---\nSteps.",
        "src/CLAUDE.md": "Here.",
        "node_modules/x/CLAUDE.md": "Not ours.",
    }
    found = audit({name: save(text) for name, text in files.items()})
    assert found.startup_tokens == tokens.count("Always.") + tokens.count("- ship: Ship it: safely.")
    assert found.on_demand_tokens == sum(map(tokens.count, ["Sometimes.", "Steps.", "Steps.", "Here."]))


def test_personal_files_memory_and_its_cap(audit, home, tmp_path):
    write(home / ".claude/CLAUDE.md", ["Mine."])
    write(folders.sessions_folder(tmp_path) / "memory/MEMORY.md", ["note\n"] * 500)
    write(home / ".claude.json", [{"projects": {tmp_path.as_posix(): {"mcpServers": {"db": {}}}}}])
    assert audit({}) == logs.Audit([], [], [])
    found = audit({}, personal=True)
    assert states(found)["~/.claude/CLAUDE.md"] == ("instructions", "start", "")
    assert [(item.tokens, item.note) for item in found.items if item.kind == "memory"] == [(399, "cut")]
    assert found.servers == ["db"]


def test_unreadable_files_are_named_with_the_cause(audit, tmp_path):
    (tmp_path / "CLAUDE.md").write_text("שלום", "utf-16")
    found = audit({"CLAUDE.local.md": "x" * 4_200_000, ".mcp.json": "{broken"})
    assert [item.note for item in found.items] == ["not_utf8", "too_large", "unreadable"]
    with pytest.raises(InputError, match="There is no folder"):
        logs.audit(tmp_path / "missing")


def test_the_command_starts_nothing_and_shows_no_key(audit, tmp_path, capsys):
    ran = tmp_path / "ran"
    server = {"command": "touch", "args": [str(ran)], "env": {"KEY": "sk-planted"}}
    settings = {"hooks": {"SessionStart": [{"command": f"touch {ran}"}]}, "disabledMcpjsonServers": ["off"]}
    servers = {"mcpServers": {"db\x1b[2J": server, "off": server}}
    audit(
        {"CLAUDE.md": "word " * 1000, ".mcp.json": json.dumps(servers), ".claude/settings.json": json.dumps(settings)}
    )
    assert main(["audit", str(tmp_path), "--project-only", "--json", "--model", "claude-sonnet-4-6"]) == 0
    printed = capsys.readouterr().out
    figures = json.loads(printed)
    assert (figures["tokenizer"], figures["startup_tokens"], figures["hooks"]) == ("o200k_base", 1000, ["SessionStart"])
    assert figures["cost"] == pytest.approx(1000 * (3.75 + 99 * 0.3) / 1e6)
    assert (figures["items"][0]["after_compaction"], len(figures["mcp_servers"])) == ("reloaded", 1)
    assert main(["audit", str(tmp_path), "--project-only"]) == 0
    ctxlab.audit(tmp_path, personal=False)
    printed += capsys.readouterr().out
    assert not any(text in printed for text in ("sk-planted", "\x1b"))
    assert not ran.exists()


def test_data_changed_on_its_way_back_is_refused():
    assert (
        "damaged"
        in panels.reply("audit", {"project": [[["odd", "a", 1, "start", ""]], [], [], "x", True]}, "en")["error"]
    )
