from tests.workflow.conftest import default, once  # noqa: F401
