"""The HTTP API and its page. Worker processes import `jobs` alone, so this package imports nothing itself."""
