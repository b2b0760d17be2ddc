"""What four published lists say of the publisher behind a web address. `lookup.py` is the way in."""
