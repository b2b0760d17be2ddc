"""Fact-checks that are related to an article.

An update reads claims (`feed`) and stores them (`index`). A check (`lookup`) finds each sentence's nearest claims
(`candidates`), measures each pair (`similarity`), scores the measures (`matcher`) and reads the ratings (`rating`).
"""
