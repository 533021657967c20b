"""The user's filters. `--exclude` and `--graph` act on the rows, before any name is chosen or any record is made."""
