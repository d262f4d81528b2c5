"""What is in the window before the first prompt, in the order in which the cache sees it."""

from ctxlab.sim.profiles import Profile
from ctxlab.sim.project import AUTO_MEMORY, INSTRUCTIONS, McpServer, Project
from ctxlab.sim.stores import Disk, Item
from ctxlab.sim.timeline import MCP, MEMORY, SKILLS, SYSTEM, TOOLS
from ctxlab.sim.validation import check_choice


def preloads(profile: Profile, project: Project, servers: tuple[McpServer, ...]) -> bool:
    if project.mcp == "auto":
        return sum(server.tokens for server in servers) <= profile.mcp_auto_share * profile.window
    return project.mcp == "preloaded"


def startup_items(profile: Profile, project: Project, disk: Disk, servers: tuple[McpServer, ...]) -> tuple[Item, ...]:
    items = [Item(TOOLS, profile.tool_tokens)]
    if preloads(profile, project, servers):
        # Tool definitions open the request, so changing them leaves nothing of the cache.
        items[:0] = [Item(MCP, sum(server.tokens for server in servers))]
    elif project.mcp != "off":
        items.append(Item(MCP, sum(server.name_tokens for server in servers)))
    items.append(Item(SYSTEM, profile.system_tokens))
    descriptions = sum(skill.description_tokens for skill in project.skills)
    items.append(Item(SKILLS, min(descriptions, int(profile.skill_list_share * profile.window))))
    for path in (INSTRUCTIONS, *project.always_loaded, AUTO_MEMORY):
        check_choice("always_loaded", path, disk)
        file = disk[path]
        cap = profile.tokens_in(profile.auto_memory_characters) if path == AUTO_MEMORY else file.tokens
        # Facts are appended to a file, so they are the first thing that the cap cuts off.
        items.append(Item(MEMORY, min(file.tokens, cap), file.facts if file.tokens <= cap else (), path, file.version))
    items.append(Item(SYSTEM, profile.environment_tokens, version=disk.clock))
    return tuple(items)
