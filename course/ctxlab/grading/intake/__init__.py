"""From a download and a class list to nbgrader's submitted/ folder."""
