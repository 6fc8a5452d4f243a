"""The `flamewar` command line, which wires everything together."""
