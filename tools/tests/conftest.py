from tests.conftest import chat, no_swallowed_errors, pytest_runtest_makereport, same_deals

__all__ = ["chat", "no_swallowed_errors", "pytest_runtest_makereport", "same_deals"]
