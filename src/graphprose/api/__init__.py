"""The library's entry points, one module per job. Each joins readers, an engine and checks."""
