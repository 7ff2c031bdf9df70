"""The code of docs/tutorial.md."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S)


def search_files():
    """The blocks whose first line is a comment that names a file, by that name."""
    return {found[1]: code for code in blocks("tutorial.md", "python") if (found := re.match(r"# (\w+\.py)\n", code))}
