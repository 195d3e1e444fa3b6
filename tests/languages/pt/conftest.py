from tests.coding_fixtures import coder, codes, said  # noqa: F401
