"""The command line. Each command imports its own machinery, so that none waits for another's."""

import logging
import sys
from collections.abc import Callable
from datetime import datetime
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kikidasu.engines.calls import TRACED
from kikidasu.errors import KikidasuError, Refused

if TYPE_CHECKING:
    from kikidasu.config import Settings

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
MOMENT = click.DateTime(["%Y-%m-%d", "%Y-%m-%d %H:%M", "%Y-%m-%dT%H:%M", "%Y-%m-%d %H:%M:%S", "%Y-%m-%dT%H:%M:%S"])


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refused as error:
            raise click.ClickException(error.message(_settings().language)) from error
        except KikidasuError as error:
            raise click.ClickException(str(error)) from error


def _remember_home(ctx: click.Context, _: click.Parameter, home: Path | None) -> None:
    if home:
        ctx.meta["home"] = home


def home_option(envvar: str | None = None) -> Callable[[Any], Any]:
    """It may stand before or after the command's name."""
    folder = click.Path(file_okay=False, path_type=Path)
    about = "The folder with config.yaml, the workbooks and the database."
    return click.option("--home", type=folder, envvar=envvar, callback=_remember_home, expose_value=False, help=about)


def _home() -> Path:
    from kikidasu.config_file import default_home

    home: Path = click.get_current_context().meta.get("home") or default_home()
    return home.expanduser().resolve()


def _settings() -> "Settings":
    from kikidasu.config_file import load_settings

    return load_settings(_home())


@click.group(cls=Commands)
@click.version_option(package_name="kikidasu")
@home_option("KIKIDASU_HOME")
def main() -> None:
    """Kikidasu: practise the first sales meeting with a customer who tells only what you ask for."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")  # Windows would pipe in its own code page.
    logging.basicConfig(format="%(message)s", level=logging.WARNING)
    logging.getLogger("kikidasu").setLevel(logging.INFO)


@main.command()
@home_option()
@click.option("--host", help="The address to listen on.")
@click.option("--port", type=click.IntRange(1, 65535), help="The port to listen on.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@click.option("--demo", is_flag=True, help="Open a separate home with a few weeks of example practices.")
def serve(host: str | None, port: int | None, no_browser: bool, demo: bool) -> None:
    """Run the app. The first run fills the home folder."""
    from kikidasu.commands.serve import serve
    from kikidasu.services.demo import demo_settings

    home, settings = (_home() / "demo", demo_settings(_settings())) if demo else (_home(), _settings())
    given = {"host": host or settings.host, "port": port or settings.port}
    serve(home, settings.model_copy(update=given), open_browser=not no_browser, demo=demo)


@main.command()
@home_option()
@click.argument("workbook", type=FILE, required=False)
@click.option("--json", "as_json", is_flag=True, help="Print the cards and problems as JSON.")
@click.option("--drill", is_flag=True, help="Also play a good, a pitching and an impatient rep against each card.")
def check(workbook: Path | None, as_json: bool, drill: bool) -> None:
    """Check a content workbook, by default the home folder's. Exits with 1 on a problem."""
    from kikidasu.commands.check import check

    sys.exit(0 if check(_home(), _settings(), workbook, as_json, drill) else 1)


@main.command()
@home_option()
@click.argument("workbook", type=FILE)
@click.argument("card_id")
@click.argument("script", type=FILE)
def play(workbook: Path, card_id: str, script: Path) -> None:
    """Hold and score a meeting from a text file of rep lines."""
    from kikidasu.commands.offline import play

    play(_settings(), workbook, card_id, script)


@main.command()
@home_option()
@click.argument("workbook", type=FILE)
@click.argument("lines", type=FILE)
def rehearse(workbook: Path, lines: Path) -> None:
    """Show what each line of a JSON Lines file opens, and the reply."""
    from kikidasu.commands.offline import rehearse

    rehearse(_settings(), workbook, lines)


@main.command()
@home_option()
@click.argument("workbook", type=FILE)
@click.argument("transcripts", type=FILE)
def score(workbook: Path, transcripts: Path) -> None:
    """Score each transcript of a JSON Lines file."""
    from kikidasu.commands.offline import score_all

    score_all(_settings(), workbook, transcripts)


@main.command()
@home_option()
@click.option("--carry-over", is_flag=True, help="Copy the local content and records into Google Sheets.")
def setup(carry_over: bool) -> None:
    """Create the tabs in the workbooks that config.yaml names."""
    from kikidasu.commands.workbooks import set_up

    set_up(_home(), _settings(), carry_over)


@main.command()
@home_option()
@click.argument("target", type=click.Path(path_type=Path))
def backup(target: Path) -> None:
    """Copy database, settings and local workbooks into a zip file, or a dated one in a folder. The app may run."""
    from kikidasu.commands.backups import back_up

    back_up(_home(), _settings(), target)


@main.command()
@home_option()
@click.argument("backup", type=FILE, required=False)
def restore(backup: Path | None) -> None:
    """Load a backup, or without one rebuild finished practices and reviews from the records workbooks."""
    from kikidasu.commands.backups import restore_backup
    from kikidasu.commands.workbooks import restore

    if backup:
        return restore_backup(_home(), backup)
    sys.exit(0 if restore(_home(), _settings()) else 1)


@main.command()
@home_option()
def doctor() -> None:
    """Try the workbooks, the model and the database, and say what to do. Exits with 1 on a fault."""
    from kikidasu.commands.doctor import doctor

    sys.exit(0 if doctor(_home(), _settings()) else 1)


@main.command("reset-password")
@home_option()
@click.argument("email")
def reset_password(email: str) -> None:
    """Print a one-time link that sets a new password for an account."""
    from kikidasu.commands.accounts import reset_password

    reset_password(_home(), _settings(), email)


@main.command()
@home_option()
@click.option("--since", type=MOMENT, help="From this date or time, in the configured time zone.")
@click.option("--until", type=MOMENT, help="Up to, but not including, this date or time.")
@click.option("--practice", default="", help="A practice's id.")
@click.option("--purpose", type=click.Choice(TRACED), help="Only this kind of call.")
@click.option("--jsonl", is_flag=True, help="Print JSON Lines instead of readable text.")
def traces(since: datetime | None, until: datetime | None, practice: str, purpose: str | None, jsonl: bool) -> None:
    """Print the logged calls: each prompt and reply, with tokens and time."""
    from kikidasu.commands.exports import print_traces

    print_traces(_home(), _settings(), (since, until), practice, purpose or "", jsonl)


@main.command("export-cases")
@home_option()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def export_cases(folder: Path) -> None:
    """Write mentors' corrections into a new folder, as cases for eval."""
    from kikidasu.commands.exports import export_cases

    export_cases(_home(), _settings(), folder)


@main.command("eval")
@home_option()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--misses", is_flag=True, help="Also list each wrong case, on standard error.")
@click.option("--compare", is_flag=True, help="OpenAI engine: also measure wait and tokens against the plain design.")
def evaluate(folder: Path, misses: bool, compare: bool) -> None:
    """Measure the configured engine on a folder of labelled cases."""
    from kikidasu.commands.evaluate import evaluate

    evaluate(_settings(), folder, misses, compare)
