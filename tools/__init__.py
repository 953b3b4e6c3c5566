"""Commands for contributors, which rewrite files of the repository. They are not shipped."""
