"""The input formats of facts. Each module here lists its own in `FORMATS`, which is all that registers them.

Every run imports them all, so one that needs a large parser imports it when it reads.
"""
