# Restart after a change. Variables such as KIKIDASU_ENGINE and KIKIDASU_OPENAI__GATE__MODEL override these.
engine: "builtin"  # builtin (stays on this machine) or openai.
language: "ja"  # ja or en: for new workbooks and the messages of commands.
timezone: "Asia/Tokyo"  # For the morning batch and all times shown.
host: "127.0.0.1"  # 127.0.0.1 serves this machine only; 0.0.0.0 serves the network.
port: 8000  # The port to listen on.
public_url:  # The address that people use, such as https://train.example.com.
content: "content.xlsx"  # The content workbook: a path from the home folder, or a Google URL.
records: "records.xlsx"  # The records workbook, likewise.
more_records: []  # Further Google URLs, each used when the one before is full.
database_url:  # postgresql://… for several processes; empty is a SQLite file here.
log_format: "text"  # json writes one object a line, and one for each request.
google:  # Google Sheets, and signing in with Google.
  key_file:  # A service account's JSON key, for workbooks in Google Sheets.
  domain:  # The Workspace domain whose people may sign in, such as example.com.
  client_id:  # The OAuth client for signing in.
  client_secret:  # Its secret.
meeting_minutes: 30  # A meeting closes this long after it began.
morning_batch: "07:00:00"  # When whatever is still unscored gets scored.
hold_debriefs: false  # true shows reps a debrief only once a mentor has reviewed it.
daily_requests: 1000  # A person's lines, recordings, starts and rescorings in a day.
trace_days: 90  # How long the prompts and replies of model calls are kept.
invitation_days: 7  # How long an invitation link works.
longest_line:  # A longer line goes back to the rep.
  ja: 400  # Characters, on Japanese cards.
  en: 800  # Characters, on English cards.
card_defaults:  # For cards that leave these columns empty.
  max_turns: 50  # After this many rep lines the meeting takes its default exit.
  model_timeout:  # Seconds for gate and speaker; empty uses their own.
  reply_timeout: 0  # Seconds until the customer prompts a silent rep; 0 is off.
  max_silences: 2  # Prompts in a row before the customer gives up.
  trim_final_reply: false  # true drops the customer's closing message at an outcome.
  temperature:  # The speaker's; empty uses the account's, or else 0.
  account:  # One of openai.accounts for gate and speaker; empty uses their own.
  transcription_account:  # One of voice.accounts; empty is the browser's recognition.
  end_of_phrase: 1.2  # Hands-free: seconds of silence that end a line.
  barge_in: true  # true lets the rep's voice stop the customer's; false ignores it meanwhile.
  filler:  # Said aloud while the reply is awaited; sound plays a tone.
voice:  # Spoken meetings.
  enabled: true  # false takes the microphone off every meeting.
  accounts:  # Used only where transcription_account names one.
    default:
      api_key:  # If empty, the default account reads OPENAI_API_KEY.
      base_url:  # A compatible server; if empty, OPENAI_BASE_URL or else OpenAI.
      api: "openai"  # whisper for servers that take language and prompt.
      model: "gpt-transcribe"  # The model's name.
      timeout: 30  # Seconds to wait for it.
builtin:  # The built-in engine.
  model_folder:  # A copy of the base model; empty downloads it on first use.
openai:  # The OpenAI engine.
  accounts:  # Keys and servers, under names you choose.
    default:
      api_key:  # If empty, the default account reads OPENAI_API_KEY.
      base_url:  # A compatible server; if empty, OPENAI_BASE_URL or else OpenAI.
      api: "responses"  # chat for llama.cpp, vLLM, Ollama and Gemini.
      model:  # For cards that name this account; empty keeps each role's model.
      temperature:  # The speaker's, unless the card has one; empty is 0.
  gate:  # Decides which facts a line opens.
    account: "default"  # One of the accounts above.
    model: "gpt-6-luna"  # The model's name; on Azure, the deployment's.
    effort: "none"  # Reasoning effort; empty for models that take none or reject it.
    timeout: 20  # Seconds to wait for the model.
  speaker:  # Plays the customer.
    account: "default"  # One of the accounts above.
    model: "gpt-6-luna"  # The model's name; on Azure, the deployment's.
    effort: "none"  # Reasoning effort; empty for models that take none or reject it.
    timeout: 20  # Seconds to wait for the model.
  scorer:  # Scores the meeting and drafts the comments.
    account: "default"  # One of the accounts above.
    model: "gpt-6-luna"  # The model's name; on Azure, the deployment's.
    effort: "low"  # Reasoning effort; empty for models that take none or reject it.
    timeout: 90  # Seconds to wait for the model.
