"""The Flask factory: wiring only."""

from datetime import timedelta

from flask import Flask

from kikidasu.services.wiring import Services
from kikidasu.web import account, context, demo, errors, google_sign_in, meeting, mentor, operations, rep, safety, staff


def create_app(services: Services) -> Flask:
    app = Flask(__name__, static_folder="web/static", static_url_path="/static")
    app.config.update(SECRET_KEY=services.secret_key, PERMANENT_SESSION_LIFETIME=timedelta(days=14))
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    context.install(app, services)
    safety.install(app, services.settings, services.demo)
    errors.install(app)
    for module in (operations, account, google_sign_in, rep, meeting, mentor, staff):
        app.register_blueprint(module.pages)
    if services.demo:
        app.register_blueprint(demo.pages)
    return app
