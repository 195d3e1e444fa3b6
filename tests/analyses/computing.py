from importlib import import_module

from rhythmforest.tables import declared_tables


def computing(analysis):
    """The analysis's `compute`, with each table as a DataFrame of its declared columns."""
    compute = import_module(f"rhythmforest.analyses.{analysis}.compute").compute

    def frames(*arguments, **named):
        tables = compute(*arguments, **named)
        return {name: declared_tables()[name].frame(rows) for name, rows in tables.items()}

    return frames
