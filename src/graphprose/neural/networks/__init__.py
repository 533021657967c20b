"""Encoder-decoders that are trained from scratch, built from PyTorch's own layers."""
