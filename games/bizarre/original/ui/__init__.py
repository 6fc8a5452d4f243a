"""All that players read and see."""
