"""With any one rule of the decisions switched off, a test beside this one has to fail."""

import importlib
from pathlib import Path

from tests.vision.throws.switching_off import rules


def other_tests():
    for path in sorted(Path(__file__).parent.glob("test_*.py")):
        if path.name != Path(__file__).name:
            module = importlib.import_module(f"{__package__}.{path.stem}")
            yield from (test for name, test in vars(module).items() if name.startswith("test_"))


def fails(test):
    try:
        test()
    except Exception:
        return True
    return False


def test_no_rule_can_be_switched_off_unnoticed():
    tests, unnoticed = list(other_tests()), []
    assert not any(map(fails, tests))  # or every rule would seem to be needed
    for name, switched_off in rules().items():
        with switched_off():
            noticed_by = next(filter(fails, tests), None)
        if noticed_by:
            tests.insert(0, tests.pop(tests.index(noticed_by)))  # it is likely to notice the next rule too
        else:
            unnoticed.append(name)
    assert not unnoticed, "Test these rules, or delete them:\n" + "\n".join(unnoticed)
