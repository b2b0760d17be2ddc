"""The rating lists, with a module for each. A new list is a new module, and a line in `RATING_LISTS`."""

from askance.evidence.ratings.lists import cred, lin, mbfc, wikipedia

RATING_LISTS = {module.LIST.name: module.LIST for module in (mbfc, lin, wikipedia, cred)}
"""Each list by its name, in the order in which they are downloaded."""
