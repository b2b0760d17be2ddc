"""The networks, and their training.

PyTorch is optional. Only `libraries` and `schedule` load without it, so the rest are imported where they are used.
"""
