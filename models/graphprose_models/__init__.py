"""Trained adapters for graphprose, one to a folder. graphprose finds them here; there is nothing to call."""
