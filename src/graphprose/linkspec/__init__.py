"""Link specifications: `notations` reads them into a `rule`, `logic` and `evaluation` study it, `wording` says it."""
