"""How every HTML template is filled: each value is escaped, and a missing one is an error."""

from jinja2 import Environment, PackageLoader, StrictUndefined


def html_templates(package: str, folder: str = "templates") -> Environment:
    return Environment(
        loader=PackageLoader(package, folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
