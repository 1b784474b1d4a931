"""The accounts in config.yaml, each connected when it is first used."""

import os
from functools import cache

from openai import OpenAI

from kikidasu import config
from kikidasu.engines.openai.apis import APIS
from kikidasu.engines.openai.model import Connection, Model
from kikidasu.errors import Code, ModelFailure

NO_KEY = "no-key"  # The SDK insists on one; local servers ignore it.


def client_for(section: str, name: str, server: config.Server) -> OpenAI:
    # Only a default account reads the variable, so that OpenAI's key never goes to another account's server.
    inherited = os.environ.get("OPENAI_API_KEY") if name == "default" else None
    key = server.api_key.get_secret_value() if server.api_key else inherited
    if not key and not server.chosen_url:
        variable = ", or set OPENAI_API_KEY" if name == "default" else ""
        raise ModelFailure(f"There is no key. Put it in {section}.{name}.api_key{variable}.", Code.AUTHENTICATION)
    key = (key or NO_KEY).strip()
    if not (key.isascii() and key.isprintable()):
        said = f"The key of {section}.{name} holds characters that no key has. Paste it again."
        raise ModelFailure(said, Code.AUTHENTICATION)
    return OpenAI(api_key=key, base_url=server.chosen_url, max_retries=1)


class Accounts:
    def __init__(self, accounts: dict[str, config.Account]) -> None:
        self._accounts = accounts
        self._connection = cache(self._connect)

    def settings(self, name: str) -> config.Account:
        if name not in self._accounts:
            said = f"There is no account '{name}' under openai.accounts. There are: {', '.join(self._accounts)}."
            raise ModelFailure(said, Code.NO_MODEL_ACCOUNT)
        return self._accounts[name]

    def model(self, role: config.Role, temperature: float = 0) -> Model:
        return Model(self._connection(role.account), role, temperature)

    def _connect(self, name: str) -> Connection:
        account = self.settings(name)
        return Connection(client_for("openai.accounts", name, account), APIS[account.api])
