"""The shell of every HTML page: self-contained, with no script and nothing fetched."""

from html import escape

from graphprose.printable import printable_lines

_STYLE = """
:root { color-scheme: light dark; --ink: #1f2328; --paper: #fff; --faint: #59636e; --line: #d1d9e0;
  --mark: #fff1b8; --good: #1a7f37; --bad: #cf222e; --link: #0969da; }
@media (prefers-color-scheme: dark) { :root { --ink: #e6edf3; --paper: #0d1117; --faint: #9198a1; --line: #3d444d;
  --mark: #4d3f00; --good: #3fb950; --bad: #ff7b72; --link: #4493f8; } }
body { max-width: 46rem; margin: 2rem auto 8rem; padding: 0 1rem; color: var(--ink); background: var(--paper);
  font: 1.05rem/1.6 system-ui, sans-serif; overflow-wrap: anywhere; }
a { color: var(--link); text-underline-offset: .2em; }
h1 { font-size: 1.4rem; }
h2 { font-size: 1.1rem; margin: 0; }
article { border-top: 1px solid var(--line); padding: 1rem 0; }
code { font-size: .85em; }
table { border-collapse: collapse; }
td, th { padding: .15rem .75rem .15rem 0; text-align: left; vertical-align: top; }
.faint { color: var(--faint); font-size: .85rem; }
"""

PAGE_END = "</main>\n</body>\n</html>\n"


def page_start(title: str, style: str = "", lang: str = "en") -> str:
    """All that comes before the content. `style` is added CSS, which may use the variables above."""
    return f"""<!DOCTYPE html>
<html lang="{escape(lang.replace("_", "-"))}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{escape(title)}</title>
<style>{_STYLE}{style}</style>
</head>
<body>
<main>
<h1>{escape(title)}</h1>
"""


def page(title: str, body: str, style: str = "", lang: str = "en") -> str:
    """A whole page around `body`, which is HTML: escape users' text before it goes in."""
    return page_start(title, style, lang) + printable_lines(body) + PAGE_END
