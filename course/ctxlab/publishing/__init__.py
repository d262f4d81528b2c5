"""The course as a static site. `hook` is the entry point that mkdocs.yml names."""
