"""The release, apart from the package's `__init__`, which every layer is below."""

__version__ = "0.1.0"
