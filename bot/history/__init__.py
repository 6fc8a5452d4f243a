"""Exporting what is stored, and replaying an export."""
