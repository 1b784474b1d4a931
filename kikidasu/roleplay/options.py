"""The limits and settings that a card may choose for itself. config.yaml has their defaults."""

from pydantic import BaseModel, ConfigDict, Field


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    max_turns: int = Field(50, ge=1, le=50, description="After this many rep lines the meeting takes its default exit.")
    model_timeout: float | None = Field(
        None, ge=0.1, le=300, description="Seconds for gate and speaker; empty uses their own."
    )
    reply_timeout: float = Field(
        0, ge=0, le=180, description="Seconds until the customer prompts a silent rep; 0 is off."
    )
    max_silences: int = Field(2, ge=0, le=10, description="Prompts in a row before the customer gives up.")
    trim_final_reply: bool = Field(False, description="true drops the customer's closing message at an outcome.")
    temperature: float | None = Field(
        None, ge=0, le=2, description="The speaker's; empty uses the account's, or else 0."
    )
    account: str | None = Field(None, description="One of openai.accounts for gate and speaker; empty uses their own.")
    transcription_account: str | None = Field(
        None, description="One of voice.accounts; empty is the browser's recognition."
    )
    end_of_phrase: float = Field(1.2, ge=0.2, le=10, description="Hands-free: seconds of silence that end a line.")
    barge_in: bool = Field(
        True, description="true lets the rep's voice stop the customer's; false ignores it meanwhile."
    )
    filler: str | None = Field(
        None, max_length=100, description="Said aloud while the reply is awaited; sound plays a tone."
    )
