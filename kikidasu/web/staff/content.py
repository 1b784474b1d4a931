"""The state of the workbooks, their download and upload, and the notice on the picker."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kikidasu.roleplay.lines import printable
from kikidasu.services.doctor import examine, sync_findings
from kikidasu.text import LANGUAGES
from kikidasu.web.context import download, notice, services, translate, user

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

pages = Blueprint("content", __name__)


@pages.get("/content")
def page() -> ResponseReturnValue:
    recorder = services().recorder
    return render_template(
        "staff/content.html",
        library=services().library,
        volumes=[recorder.shelf.open(name).location for name in recorder.volumes()],
        findings=list(sync_findings(recorder, services().settings)),
        notices={language: notice(language) for language in LANGUAGES},
    )


def _back(said: str) -> ResponseReturnValue:
    flash(translate(said))
    return redirect(url_for(".page"), 303)


@pages.post("/reload")
def reload() -> ResponseReturnValue:
    services().library.refresh()
    return redirect(url_for(".page"), 303) if services().library.trouble else _back("staff.reloaded")


@pages.post("/doctor")
def doctor() -> ResponseReturnValue:
    """A POST, since it calls the model and Google."""
    found = services()
    findings = examine(found.settings, found.recorder.shelf, lambda: found.recorder, lambda: found.engine)
    return render_template("staff/doctor.html", findings=list(findings))


@pages.post("/notice")
def save_notice() -> ResponseReturnValue:
    for language in LANGUAGES:
        services().notes.set(f"notice.{language}", printable(request.form.get(language, "")))
    return _back("staff.notice_saved")


@pages.get("/content.xlsx")
def workbook() -> ResponseReturnValue:
    return download(services().transfer.download(services().settings.language), "content.xlsx", XLSX)


@pages.post("/upload")
def upload() -> ResponseReturnValue:
    file = request.files["workbook"]
    return render_template("staff/upload.html", upload=services().transfer.examine(file.read(), file.filename or ""))


@pages.post("/upload/confirm")
def confirm_upload() -> ResponseReturnValue:
    services().transfer.confirm(request.form.get("ticket", ""), user().id)
    return _back("transfer.done")
