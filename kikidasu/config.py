"""Every setting with its default. KIKIDASU_* variables override those that are given."""

import os
import re
from datetime import datetime, time
from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

from kikidasu.roleplay.cards import Card
from kikidasu.roleplay.meeting import Start
from kikidasu.roleplay.options import Options
from kikidasu.text import Language

Effort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]


def _clock_time(value: object) -> object:
    if isinstance(value, int):
        # A bare 8 is an hour; YAML reads an unquoted 7:30 as the base-60 number 450.
        return time(value) if value < 24 else time(*divmod(value, 60))
    return f"0{value}" if isinstance(value, str) and value[1:2] == ":" else value


ClockTime = Annotated[time, BeforeValidator(_clock_time)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid")


class LongestLine(Section):
    ja: int = Field(400, gt=0, description="Characters, on Japanese cards.")
    en: int = Field(800, gt=0, description="Characters, on English cards.")

    def of(self, language: Language) -> int:
        return self.ja if language == "ja" else self.en


class Builtin(Section):
    model_folder: Path | None = Field(None, description="A copy of the base model; empty downloads it on first use.")


class Google(Section):
    key_file: Path | None = Field(None, description="A service account's JSON key, for workbooks in Google Sheets.")
    domain: str | None = Field(None, description="The Workspace domain whose people may sign in, such as example.com.")
    client_id: str | None = Field(None, description="The OAuth client for signing in.")
    client_secret: SecretStr | None = Field(None, description="Its secret.")

    @model_validator(mode="after")
    def _sign_in_is_whole(self) -> "Google":
        parts = (self.domain, self.client_id, self.client_secret)
        if any(parts) and not all(parts):
            raise ValueError("signing in with Google needs all of domain, client_id and client_secret")
        return self


class Server(Section):
    api_key: SecretStr | None = Field(None, description="If empty, the default account reads OPENAI_API_KEY.")
    base_url: str | None = Field(None, description="A compatible server; if empty, OPENAI_BASE_URL or else OpenAI.")

    @property
    def chosen_url(self) -> str | None:
        return self.base_url or os.environ.get("OPENAI_BASE_URL") or None


class Account(Server):
    api: Literal["responses", "chat"] = Field("responses", description="chat for llama.cpp, vLLM, Ollama and Gemini.")
    model: str | None = Field(None, description="For cards that name this account; empty keeps each role's model.")
    temperature: float | None = Field(
        None, ge=0, le=2, description="The speaker's, unless the card has one; empty is 0."
    )


class TranscriptionAccount(Server):
    api: Literal["openai", "whisper"] = Field(
        "openai", description="whisper for servers that take language and prompt."
    )
    model: str = Field("gpt-transcribe", description="The model's name.")
    timeout: float = Field(30, gt=0, description="Seconds to wait for it.")


class Voice(Section):
    enabled: bool = Field(True, description="false takes the microphone off every meeting.")
    accounts: dict[str, TranscriptionAccount] = Field(
        {"default": TranscriptionAccount()}, description="Used only where transcription_account names one."
    )


class Role(Section):
    account: str = Field("default", description="One of the accounts above.")
    model: str = Field("gpt-6-luna", description="The model's name; on Azure, the deployment's.")
    effort: Effort | None = Field("none", description="Reasoning effort; empty for models that take none or reject it.")
    timeout: float = Field(20, gt=0, description="Seconds to wait for the model.")


class ScorerRole(Role):
    effort: Effort | None = Field("low", description=Role.model_fields["effort"].description)
    timeout: float = Field(90, gt=0, description=Role.model_fields["timeout"].description)


class OpenAI(Section):
    accounts: dict[str, Account] = Field(
        {"default": Account()}, description="Keys and servers, under names you choose."
    )
    gate: Role = Field(Role(), description="Decides which facts a line opens.")
    speaker: Role = Field(Role(), description="Plays the customer.")
    scorer: ScorerRole = Field(ScorerRole(), description="Scores the meeting and drafts the comments.")

    def role_for(self, purpose: str) -> Role:
        roles = {"gate": self.gate, "outcome": self.gate, "speaker": self.speaker, "action": self.speaker}
        return roles.get(purpose, self.scorer)

    @model_validator(mode="after")
    def _accounts_exist(self) -> "OpenAI":
        for role in (self.gate, self.speaker, self.scorer):
            if role.account not in self.accounts:
                raise ValueError(f"there is no account '{role.account}'; use one of: {', '.join(self.accounts)}")
        return self


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="KIKIDASU_", env_nested_delimiter="__", extra="forbid")

    engine: Literal["builtin", "openai"] = Field("builtin", description="builtin (stays on this machine) or openai.")
    language: Language = Field("ja", description="ja or en: for new workbooks and the messages of commands.")
    timezone: ZoneInfo = Field(ZoneInfo("Asia/Tokyo"), description="For the morning batch and all times shown.")
    host: str = Field("127.0.0.1", description="127.0.0.1 serves this machine only; 0.0.0.0 serves the network.")
    port: int = Field(8000, gt=0, le=65535, description="The port to listen on.")
    public_url: str | None = Field(
        None,
        pattern=r"^https?://[^/@?#\s]+/?$",
        description="The address that people use, such as https://train.example.com.",
    )
    content: str = Field(
        "content.xlsx", min_length=1, description="The content workbook: a path from the home folder, or a Google URL."
    )
    records: str = Field("records.xlsx", min_length=1, description="The records workbook, likewise.")
    more_records: list[str] = Field([], description="Further Google URLs, each used when the one before is full.")
    database_url: SecretStr | None = Field(
        None, description="postgresql://… for several processes; empty is a SQLite file here."
    )
    log_format: Literal["text", "json"] = Field(
        "text", description="json writes one object a line, and one for each request."
    )
    google: Google = Field(Google(), description="Google Sheets, and signing in with Google.")
    meeting_minutes: float = Field(30, gt=0, le=1440, description="A meeting closes this long after it began.")
    morning_batch: ClockTime = Field(time(7), description="When whatever is still unscored gets scored.")
    hold_debriefs: bool = Field(False, description="true shows reps a debrief only once a mentor has reviewed it.")
    daily_requests: int = Field(1000, gt=0, description="A person's lines, recordings, starts and rescorings in a day.")
    trace_days: int = Field(90, gt=0, le=36500, description="How long the prompts and replies of model calls are kept.")
    invitation_days: int = Field(7, gt=0, le=365, description="How long an invitation link works.")
    longest_line: LongestLine = Field(LongestLine(), description="A longer line goes back to the rep.")
    card_defaults: Options = Field(Options(), description="For cards that leave these columns empty.")
    voice: Voice = Field(Voice(), description="Spoken meetings.")
    builtin: Builtin = Field(Builtin(), description="The built-in engine.")
    openai: OpenAI = Field(OpenAI(), description="The OpenAI engine.")

    @field_validator("database_url")
    @classmethod
    def _is_postgresql(cls, url: SecretStr | None) -> SecretStr | None:
        if url and not re.match(r"postgres(ql)?(\+psycopg)?://", url.get_secret_value()):
            raise ValueError("write postgresql://user:password@host/name, or leave it empty for SQLite")
        if url and url.get_secret_value().count("@") > 1:  # Half of the password would be printed as the host.
            raise ValueError("write an @ in the user name or password as %40")
        return url or None

    @property
    def address(self) -> str:
        """What links to the app begin with."""
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return (self.public_url or f"http://{f'[{host}]' if ':' in host else host}:{self.port}").rstrip("/")

    def start_of(self, card: Card, rep_name: str) -> Start:
        options = self.card_defaults.model_copy(update=card.options)
        variables = {"rep_name": rep_name, "input_tokens": "0", "output_tokens": "0"}
        return Start(today=datetime.now(self.timezone).date(), options=options, variables=variables)

    @classmethod
    def settings_customise_sources(
        cls, settings_cls: type[BaseSettings], *_: Any, **sources: PydanticBaseSettingsSource
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return sources["env_settings"], sources["init_settings"]
