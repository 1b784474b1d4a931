import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing

import click

from kikidasu.parallel import Answer, Task, in_order


def worked_through(
    tasks: Sequence[Task], work: Callable[[Task], Answer], label: str, workers: int = 4
) -> Iterator[Answer]:
    """With a progress bar."""
    with (
        closing(in_order(tasks, work, workers)) as answers,
        click.progressbar(answers, len(tasks), label, hidden=not sys.stderr.isatty(), file=sys.stderr) as bar,
    ):
        yield from bar
