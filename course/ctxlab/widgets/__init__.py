"""Views that draw frames, and the ways of getting them onto a page: Jupyter, a single file, or the site by URL."""
