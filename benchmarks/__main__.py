"""Speed, measured in one run on this machine: python -m benchmarks [NAME]...."""

import json
from importlib import import_module

import click

NAMES = ("builtin", "goals", "hosted", "records", "pages", "classroom", "capacity")


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
def main(names):
    for name in names or NAMES:
        for label, figures in import_module(f"benchmarks.{name}").measure():
            click.echo(f"{name}: {label}: {json.dumps(figures)}")


main()
