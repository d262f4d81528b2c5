"""The words that the theme's templates and the page's scripts show."""

from ctxlab.i18n import Translator


def for_missing_page(t: Translator) -> dict[str, str]:
    return {"not_found": t("There is no such page."), "home": t("Home")}


def for_theme(t: Translator) -> dict[str, str]:
    return {
        "tagline": t("Inside a coding agent's context window"),
        "menu": t("Menu"),
        "search": t("Search"),
        "search_hint": t("A word or a command"),
        "close": t("Close"),
        "language": t("Language"),
        "dark": t("Switch to dark mode"),
        "light": t("Switch to light mode"),
        "previous": t.within("page", "Previous"),
        "next": t.within("page", "Next"),
        "pager": t("Previous and next page"),
        "notice": t("A language model wrote and translated this course. No native speaker has reviewed the texts."),
        "privacy": t("Everything runs in your browser. Your answers and files stay on your device."),
        "licences": t("Third-party licences"),
        "no_script": t("JavaScript is off. You can read the lessons, but not run the widgets and exercises."),
    }


def for_scripts(t: Translator, time_limit: int) -> dict[str, str]:
    return {
        "loading": t("Loading Python into your browser. It is downloaded only once."),
        "fetching": t("Downloading data…"),
        "running": t("Running…"),
        "reading": t("Reading the file…"),
        "stopped": t("Stopped. Your code is still here."),
        "endless": t(
            "Your code did not finish, so it was stopped. Look for a loop that never ends. "
            "Your code is still here. The limit in seconds is {limit}.",
            limit=time_limit,
        ),
        "failed": t("Python could not load, or had to stop. Check your connection and try again."),
        "offline": t("This could not be downloaded. Check your connection and try again."),
        "editor": t("Python code. Shift+Enter runs it. To leave the editor, press Escape and then Tab."),
        "tooLong": t("This text is too long to save. Shorten it."),
        "notSaved": t("Your browser is not saving this answer. Download or copy it before you leave the page."),
        "confirmReset": t("Replace your answer with the starting code?"),
        "badLink": t("The settings in this link cannot be read, so the defaults are shown."),
        "copied": t("The link is copied."),
        "nothingFound": t("Nothing was found. Try fewer or shorter words."),
    }
