"""The fact-checks and well-known myths that an article takes up, and whether it asserts them.

An update reads claims (`feed`), indexes their stems (`index`) and stores their `vectors`. A check (`finder`) cuts the
`article` into `passages`, retrieves `candidates` among those claims and the `myths`, and measures each (`similarity`).
The `matcher` has the `stance` model read the closest, looks at their `context`, and decides with its `weights`.
"""
