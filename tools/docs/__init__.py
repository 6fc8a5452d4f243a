"""`make docs`: the generated parts of the manual, and its pictures."""
