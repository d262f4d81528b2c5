site_name: ctxlab
# Optional. The sitemap needs it, and so does the "not found" page with JavaScript off.
site_url: !ENV [SITE_URL, null]
docs_dir: site
site_dir: build/site

extra:
  course:
    # true publishes each exercise's reference answer, for self-study. Hidden tests are never published.
    worked_solutions: false
    # Seconds that a reader's code may run before it is stopped as an endless loop.
    time_limit: 20
    # true leaves out, without a warning, each lesson that is unfinished or not yet translated.
    draft: !ENV [CTXLAB_DRAFT, false]

# Generates every language's pages from course/lessons and site/pages.
hooks:
  - course/ctxlab/publishing/hook.py
# The hook brings its own search: the stock one finds nothing in Hebrew or Chinese.
plugins: []
watch:
  - course
  - solutions
exclude_docs: |
  /pages/
  /theme/
  /vendor/

theme:
  name: material
  custom_dir: site/theme
  # Web fonts would be the site's only request to another host.
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/white-balance-sunny}

extra_css:
  - assets/css/theme.css
  - assets/css/chrome.css
  - assets/css/lesson.css
  - assets/css/code.css
  - assets/css/pages.css
extra_javascript:
  - path: assets/js/main.js
    type: module

markdown_extensions:
  - tables
  - pymdownx.highlight
  - pymdownx.superfences

validation:
  anchors: warn
