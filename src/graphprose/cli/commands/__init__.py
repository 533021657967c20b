"""One module per command. `NAME.py` defines `NAME`: a function, or a `typer.Typer` for a group of commands."""
