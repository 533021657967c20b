"""What holds tables, besides delimited text. Each module turns one kind of file or object into `Table`s."""
