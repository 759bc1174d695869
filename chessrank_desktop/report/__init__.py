"""Many reviews in, findings out. Pure.

`summary` cuts one game's review down to what is stored, and `entry` adds which side was the player's. `habits`,
`findings`, `progress`, `peers`, `charts` and `observations` each answer one question from a list of such entries, and
`report` holds the entries with the answers. `words` turns a Report into a `page.Page`, which the window, the HTML and
the text only draw. The JSON and the CSV are written from the Report itself.
"""
