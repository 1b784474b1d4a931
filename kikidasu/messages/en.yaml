nav:
  menu: Main menu
  practise: Practise
  history: My practices
  review: Review
  trends: Trends
  content: Workbooks
  people: People
  language: English
  sign_out: Sign out
  cards: Cards
  assignments: Assignments
  traces: Traces
role: {rep: Rep, mentor: Mentor, staff: Training staff}
status: {elicited: Elicited, partial: Partial, volunteered: Volunteered, missed: Missed}
state: {open: In progress, unscored: Not yet scored, scored: Scored, too_short: Too short, needs_review: Needs a mentor}
rule: {kept: Kept, broken: Broken, not_judged: Not judged}
ending:
  rep: Ended by the rep
  time_limit: Time ran out
  outcome: Reached an outcome
  default: Default exit
account:
  sign_in: Sign in
  no_account: No account yet? Ask your training staff for an invitation link.
  welcome: Welcome to Kikidasu
  join: Create account
  join_as: "This link creates one account, with the role: {role}."
  name: Name
  email: Email address
  password: Password
  password_hint: At least 10 characters.
  name_needed: Enter your name, in at most {longest} characters.
  email_needed: Enter an email address, such as name@example.com.
  password_short: The password needs at least {shortest} characters.
  email_taken: This address already has an account. Sign in, or use another address.
  wrong_password: The address or the password is wrong.
  link_spent: This link has been used or has expired. Ask your training staff for a new one.
  unknown: No account has the address {email}.
  new_password: Set a new password
  other_email: This link is for another address. Keep the address that was filled in.
  with_google: Sign in with Google
  google_failed: Signing in with Google did not succeed. Try again.
  google_domain: Only Google Workspace accounts of {domain} can sign in here.
  google_address_reused: This address belongs to an account that another Google user created. Ask your training staff.
  deactivated: This account has been deactivated. Ask your training staff.
picker:
  title: Choose a customer
  lead: Each customer keeps some facts back until you ask well. You have {minutes:g} minutes to draw them out.
  notice: Your mentors and the training staff read your practices, to help you improve. Practices are not used to compare or rank people.
  industry: Industry
  size: Size
  product: You sell
  start: Start meeting
  unfinished: "You have a meeting in progress: {card}"
  resume: Continue
  empty: There are no English cards yet. Training staff can add them to the content workbook.
meeting:
  intro: The customer is waiting. Begin with a greeting.
  time_left: Time left
  end: End meeting
  ending: Scoring…
  confirm_short: A meeting with fewer than {fewest} of your lines is not scored. End it anyway?
  your_line: Your line
  placeholder: What do you say?
  send: Send
  retry: Retry
  offline: The server cannot be reached. Your line is kept; retry when you are connected.
  no_reply: The customer could not answer. Your line is kept; retry, or say it another way.
  moved_on: The meeting has moved on in another tab. Reload the page.
  over: This meeting has ended. Reload the page to see the debrief.
  card_gone: This card is no longer offered. Choose another.
  needs_script: The meeting needs JavaScript. Switch it on and reload.
  retrying: The customer knows what it knew at this point. Say what you would say differently.
  cannot_retry: Choose one of your lines in a meeting that has ended.
  daily_limit: You have reached today's limit of {most} requests to the customer. It starts again at midnight.
  reached: "The meeting has ended: {outcome}"
  to_debrief: See the debrief
line:
  empty: Type a line first.
  too_long: This line has {length} characters, and the limit is {longest}. Shorten it to what you would say in one go.
  real_name: “{name}” is listed as a real name, so the line was not sent. Reword it without that name.
comment:
  the_pitch: the pitch
  comma: ", "
  elicited: Your question at {line} drew this out.
  partial: Your question at {line} drew out a piece, and there was more to ask for.
  volunteered: The customer brought this up unasked at {line}, so it counts neither for nor against you.
  missed: This did not come out in the meeting.
  near_miss: You asked about this at {line}, but the customer was not ready to answer that question.
  all_elicited: "Drawn out: {labels}."
  all_partial: "Drawn out in part: {labels}."
  all_volunteered: "Told unasked: {labels}."
  all_missed: "Still hidden: {labels}."
  try_pitch_later: You began your pitch at {line}. Next time, hold it back until you have asked about “{first}”.
  try_order: You reached “{then}” at {line}. Next time, let “{first}” come first.
  try_follow_up: The answer on “{label}” at {line} was only part of the story. Next time, follow up with “Could you tell me more about that?”
  try_question: "Next time, draw out “{label}”. For example: “{question}”"
  try_asking: Next time, ask about “{label}”.
  try_another_card: Nothing stayed hidden. Keep it up with the next customer.
  corrected: Your mentor set this status.
debrief:
  did_ask: I did ask this
  tell_mentor: Tell my mentor
  dispute_sent: Your mentor will look at that line.
  disputed: A mentor has been asked to look at {line}.
  held_back: The meeting is scored. You will see the debrief once a mentor has reviewed it.
  title: Debrief
  draft: Draft
  draft_note: This debrief was made automatically, and is a draft until a mentor has reviewed it.
  reviewed: Reviewed
  again: Try again
  next_step: One thing to try next
  from_mentor: Comment from {name}
  items: What came out
  suggestion: A question to ask
  doubtful: Check this
  order: Order of the meeting
  pitch_at: Your first pitch came at {line}.
  no_pitch: You did not pitch in this meeting.
  first_pitch: First pitch
  rule: "{first} before {then}"
  transcript: Transcript
  open: This meeting is still in progress.
  scoring: Scoring the meeting. This page will show the debrief in a moment.
  unscored: The meeting is saved but not yet scored. It will be scored tomorrow morning, or you can try now.
  score_now: Score now
  too_short: This meeting had fewer than {fewest} rep lines, so it was not scored.
  needs_review: The meeting is saved, but could not be scored automatically. A mentor will look at it.
  reason: "Reason: {reason}"
  followed_up: Followed up
review:
  open: Review
  disputed: The rep says they asked
  cannot_dispute: Choose one of your own lines, for an item that was not credited.
  by_hand: Score by hand
  volunteered: Told unasked. Had the rep asked after all?
  missed: Missed. These lines came closest.
  credited: Credited items ({count})
  condition: "Condition: {condition}"
  nothing_near: No line came close.
  status_of: Status of {label}
  line_of: The line that drew out {label}
  choose: Choose…
  which_line: Which line drew it out?
  score_again: Score again
  scored_already: This practice does not need scoring again.
  title: Mentor's review
  comment: Comment
  save: Save and go to the next
  saved: The review is saved, and the rep can read it.
  in_the_sheet: (in the sheet)
  not_on_card: "is not on this card, so the correction was not applied."
  not_scored: "cannot be corrected, since the practice has not been scored."
  unknown_status: "needs a status from the list, so the correction “{value}” was not applied."
  needs_line: "needs the number of its line, from S1 to S{last}, so the correction was not applied."
  replaced: "The page and the sheet were both edited. This earlier text was replaced: {text}"
  old_copy: This row came from an old copy of the workbook. The newer review stays in force.
  is_retry: This is a retry from {line}. The earlier lines are copied, and misses count only in the first attempt.
list:
  back: ← Previous
  forward: Next →
  none_yet: You have no practices yet. Choose a customer under “Practise”.
  unread: New note
queue:
  mentor: Mentor
  rep: Rep
  card: Card
  state: State
  since: From
  until: To
  all: All
  waiting: To review
  reviewed: Reviewed
  show: Show
  empty: No practice matches. Those of your reps, and of reps without a mentor, appear here when they end.
trends:
  by_item: By item, practice after practice
  card_changed: A line marks where the card changed; a better result after it may only mean an easier customer.
  next_card: "You miss “{label}” most often. Try it with this customer:"
  choose_rep: Choose a rep who has scored practices to see them here.
  volunteered: Volunteered facts of a card, by week
  volunteered_note: Told unasked / scored practices, by the week's Monday. A fact that keeps coming out unasked needs work on the card.
  choose_card: Choose a card that has scored practices to see them here.
  reviews: The latest reviews ({count})
  agreement: Mentors kept {agreed} of the scorer's {verdicts} verdicts.
  no_reviews: Once scored practices are reviewed, this shows how often mentors agree with the scorer.
  time: A review on the page takes {minutes} min {seconds} s (median).
staff:
  no_mentor: No mentor
  invite: Invite people
  invite_note: Each link creates one account and works for {days} days. Send each person their own.
  role: Role
  how_many: Without a list, how many
  make_links: Make links
  links: Copy these links now; they are not shown again.
  content_book: Content workbook
  records_book: Records workbook
  cards_offered: "Cards offered to reps: {count}. Saved edits apply without a restart."
  last_good: The last content that could be read stays in service.
  notice: Notice to reps
  notice_note: Shown above the cards. Say who reads practices and what they are used for. Empty it to get the default back.
  notice_saved: The notice is saved.
  save: Save
  reload: Reload
  reloaded: The content has been read again.
  password_link: Make a password link
error:
  title: That did not work
  home: Back to the start
  stale: This page is out of date. Reload it and try again.
  host: Kikidasu does not answer to this address. If it should, set public_url in config.yaml.
  400: The request was not understood. Reload the page and try again.
  401: You have been signed out. Reload the page to sign in.
  403: Your account does not have access to this page.
  404: There is no such page.
  405: There is no such page.
  413: That is too much text to send at once.
  429: Too many attempts. Wait 15 minutes and try again.
  500: Something went wrong on the server. Try again, and tell your training staff if it keeps happening.
  database: Kikidasu cannot use its database just now; the disk may be full. Everything shown as saved is safe. Try again shortly, and tell your IT contact if it lasts.
workbook:
  missing: There is no workbook at {path}. Put it back, or correct its name.
  unreadable: "{path} cannot be read as an Excel workbook ({cause}). Save it as .xlsx, without a password."
  unwritable: "{path} cannot be written ({cause}). If it is open in Excel, close it; nothing is lost meanwhile."
  open_elsewhere: "{path} is open in Excel or LibreOffice, and will be written once it is closed. If nobody has it open, delete the leftover file {lock} beside it."
  internal: "Writing failed unexpectedly ({cause}). The server's log has the details; nothing is lost meanwhile."
  changed_meanwhile: Somebody saved {path} while it was being written. Their version is kept, and writing will be tried again.
  too_large: "{path} is too large: the limit is 50 MB, of which 40 MB of cells when unpacked. Remove pictures or unused tabs."
  holds_formulas: "{path} holds formulas, whose results would be lost in writing, so it is left as it is. Move them to another file or paste them as values; nothing is lost meanwhile."
  holds_drawings: "{path} holds shapes, pictures or charts, which would be lost in writing, so it is left as it is. Move them to another file; nothing is lost meanwhile."
  holds_extensions: "{path} holds sparklines, data bars or drop-downs from other tabs, which would be lost in writing, so it is left as it is. Remove them; nothing is lost meanwhile."
  holds_parts: "{path} holds macros, slicers, controls or threaded comments, which would be lost in writing, so it is left as it is. Remove them; nothing is lost meanwhile."
serve:
  running: Kikidasu is running, with its files in {home}. Ctrl+C stops it.
  first_run: Kikidasu is running, with its files in {home}. Open this one-time link to create the first staff account.
check:
  note: Note
  summary: "Cards that can be chosen: {usable} of {cards}. Problems: {problems}."
google:
  bad_url: “{url}” is not a spreadsheet's address. Open the spreadsheet and copy the address from the browser's address bar.
  no_key: Google Sheets needs a service account. Put the path of its JSON key in google.key_file in config.yaml.
  bad_key: "{path} is missing, or is not a service account's JSON key. Download one from the Google Cloud console, under IAM, Service accounts, Keys."
  key_refused: Google refused the key ({cause}). Check this machine's clock, or create a new key.
  not_shared: Share the spreadsheet with {address} as an editor. If Google will not allow that, ask your Workspace administrator to permit sharing with this address from outside the organisation, for instance by a trust rule or a shared drive.
  not_found: Google knows no such spreadsheet. Check its address in config.yaml, and that it is shared with {address}.
  api_off: An API is switched off in the key's Google Cloud project. Enable it there. Google said “{cause}”
  office_file: This is an Excel file kept in Google Drive. Choose File, Save as Google Sheets, and use the new address.
  quota: Google's quota is used up for this minute. It will be tried again.
  unreachable: Google cannot be reached ({cause}). It will be tried again; check the network or proxy if this lasts.
  refused: Google refused the request. It said “{cause}”
doctor:
  run: Run checks
  title: Results of the checks
  database: Database
  content: Content
  records: Records
  model: Model
  good: OK
  warning: Warning
  fault: Fault
  database_works: The database is sound and can be written.
  database_failed: "The database does not work: {cause} Check the disk; `kikidasu restore` can rebuild a new one from the records."
  model_works: "{name} replied in {seconds:.2f} seconds, and can score."
  model_failed: "The model does not work: {cause} Check the engine's settings in config.yaml."
  up_to_date: Every practice is in the records.
  behind: "Practices waiting to be written: {count}, since {since}."
  nearly_full: The records workbook is nearing {capacity} practices. Create an empty spreadsheet, share it with {address} as an editor, add its address to more_records in config.yaml, and restart.
  not_set_up: The content workbook lacks tabs or columns. Run `kikidasu setup` for a new one, or `kikidasu check` for details.
  writable: "{path} can be read and written."
  open_to_anyone: Anyone with the link can open {path}. Under Share, set general access to Restricted.
  sharing_unknown: Google did not say who can open {path}. Enable the Drive API in the key's project, or check under Share yourself.
  erasing: Rows of an erased person have still to be removed from {path}.
setup:
  content_ready: "The content workbook is ready: {path}"
  content_kept: The content workbook has rows already, so nothing was copied into it.
  writing: "Writing the records; practices to go: {count}"
  records_ready: "The records workbook is ready: {path}"
restore:
  reading: Reading {path}
  row_missing: The row {row} is missing.
  damaged: Its data cells have been changed. An earlier version of the workbook may still have them.
  done: "Practices restored: {count}. Not restorable: {faults}. Reps get back in with a link from the People page, or with Google."
  kept: "{path} was there already, and is kept instead of the backup's."
  from_backup: The backup is loaded. If the records workbooks have newer practices, `kikidasu restore` adds them.
  set_aside: The content workbook that was there is now {path}.
retry:
  here: Retry from here
  from: Retry from {line}
  beside: A retry from {line}, beside the first attempt
  first: First attempt
  this: This retry
  retries: "Retries of this practice:"
people:
  list: Names and addresses
  list_note: One person to a line, typed or pasted from a spreadsheet. Leave it empty for links that anyone can use, without a mentor.
  no_address: "Line {number} has no email address: “{line}”. Nobody was invited; correct it and try again."
  too_many: Invite from 1 to {most} people at a time.
  joined: "These have an account already, which was left as it is: {emails}"
  invited: Not joined yet
  inactive: Deactivated
  active: Active
  active_note: A deactivated person cannot sign in. Their practices stay.
  set_mentor: Set for the ticked reps
  saved: The change is saved.
  practices: Practices
  export: Export their data
  erase: Erase this person
  erase_note: This deletes the account, its practices, traces and assignments, and empties their rows in the records workbooks. It cannot be undone. Reviews that they wrote stay in other people's records, and lines that were added to a card as examples stay there; backups and a spreadsheet's version history are not changed.
  type_address: To confirm, type this person's email address.
  erase_now: Erase for good
  erased: The person's data are erased. Their rows leave the records workbooks as these are next written; the Workbooks page lists any that are still to do.
  not_yourself: You cannot do this to your own account. Ask another member of staff.
assignments:
  due: Due
  due_by: "Assigned, due {due}:"
  overdue: "Assigned, was due {due}:"
  assign: Assign
  choose: To every rep, or tick some
  assigned: "The card is assigned. Reps: {count}."
  withdraw: Withdraw
  progress: "{done} of {count} have practised it."
  waiting: "Yet to practise:"
  none: Nothing is assigned. Choose a card and a date, and reps will see it above their cards.
  no_reps: There are no reps yet. Invite them on the People page.
tab:
  Cards: The customer
  Facts: Hidden facts
  Outcomes: Outcomes
  OutcomeData: Data that an outcome needs
  Topics: Topics
  Prompts: Prompts for a hosted model
editor:
  new: New card
  copy: Copy
  more: More
  add: Add
  remove: Remove
  "true": "Yes"
  "false": "No"
  offered: Offered
  faulty: Has problems
  "off": Switched off
  no_cards: There are no cards yet. Begin with “New card”.
  sound: No problems
  unsound: "To mend:"
  saved: Saved in the workbook. It applies to new practices.
  has_problems: "Not saved: the card has problems. Mend them, or set “Enabled” to No to keep it unfinished."
  mend_first: Mend the marked fields first.
  newer_edit: "Not saved: somebody changed this card after you opened it. Their changes are listed below and have been put into the form, except where you changed the same field. Check it and save again."
  when_opened: When you opened it
  theirs: Their change
  id_taken: "Not saved: there is a card “{card_id}” already. Choose another id."
  too_long: "Not saved: a field may hold up to {longest} characters."
  busy: Somebody else is saving. Try again in a moment.
  offline: The server cannot be reached. What you typed is still here.
  working: Working…
  draft: Draft a card from a brief
  brief: Describe the customer, the product and how hard it should be. Use no real names.
  brief_needed: Write a brief first. The workbook also needs at least one item.
  draft_it: Write the draft
  drafting: Writing; this can take a minute…
  drafted: This is a model's draft, and is not saved yet. Read it, drill it, then save.
  needs_hosted: "This needs a hosted model (engine: openai in config.yaml). You can also open a card and copy it."
  advanced: Advanced
  advanced_note: opening, limits, voice, outcomes, topics and prompts
  default_prompts: The default prompts, to copy from
  shared: Topics and prompts for all cards
  shared_note: A card's own row of the same name takes their place. Remove a prompt to go back to the default.
  id_twice: The Cards tab has more than one row with the id {card_id}. Remove or rename one in the workbook first.
  copy_mark: (copy)
preview:
  title: Preview
  note: Talk to the card as it now stands, saved or not. Nothing goes into the records.
  restart: Start over
  over: A real meeting would end here.
why:
  told: "Opened: the line met the condition."
  half_told: "Opened in part: the rest needs a follow-up."
  not_carried: Opened, but the reply did not carry it.
  waits: "Shut: it waits for {items}."
  near_miss: "Shut: the line came close, but did not meet the condition."
  told_before: Told earlier.
  shortcut: "Shut: the line asks for everything at once."
  not_asked: "Shut: not asked about."
  chance: "(asks for it: {chance:.0%})"
  pitch: Pitch
  others: Unchanged facts ({count})
  topic: "Topic: {name}"
  candidates: "Candidates:"
  heading: "Heading for: {name}"
  reached: "Outcome reached: {name}"
  asks_for: still needs {name}
  trimmed: "Trimmed closing message: {text}"
drill:
  run: Drill
  passed: A good rep reached every fact, the other two opened none, and no text gives one away.
  good: The good rep
  pitching: The rep who only pitches
  impatient: The rep who wants to be told everything
replay:
  run: Replay past lines
  summary: "Past lines tried: {count}. With a different result now: {changed}."
  nothing: Nobody has practised this card yet, so there are no lines to replay.
  now_opens: "Now opens: {label}"
  now_shut: "Now stays shut: {label}"
versions:
  title: Versions
  number: Version {number}
  older: From
  newer: To
  compare: Compare
  same: There is no difference. Each save, here or in the workbook, adds a version.
  current: Current
  in_workbook: in the workbook
  restore: Restore
  restored: This is version {number}. Save it to put it back in service.
  removed: Cards that were removed from the workbook
lessons:
  title: Mentors' corrections
  lead: Add a corrected line to its card, and the customer will treat it, and lines like it, as the mentor did.
  should_open: Should open “{label}”
  should_not: Should not open “{label}”
  add_example: Add as an example
  add_counter: Add as a counter-example
  on_card: On the card
  added: The line is on the card. Open the card and replay past lines to see what it changes.
  fact_gone: The card no longer has this fact.
  none: When a mentor gives or takes away credit for a line, it appears here.
  export: Export as cases
  exported: "Corrected practices written to {path}: {count}. Measure with `kikidasu eval`."
transfer:
  download: Download
  file: An edited workbook
  upload: Upload
  title: Replace the content workbook?
  lead: Nothing has changed yet. Look for edits that others made after you downloaded it.
  added: "New cards: {cards}"
  removed: "Cards that would be removed: {cards}"
  in_file: In your file
  confirm: Replace it
  cancel: Cancel
  done: The workbook is replaced. Earlier versions of each card can still be restored.
  outdated: The content changed after you uploaded, so nothing was replaced. Upload the file again to see the differences.
  in_google: The content is in Google Sheets. Edit it there, or use File, Import.
  common: Items, rules, real names, and what holds for all cards
purpose:
  gate: Gate
  speaker: Speaker
  scorer: Scorer
  comments: Comments
  outcome: Outcome
  action: Action
  transcription: Transcription
  summary: Summary
traces:
  lead: Every decision and model call, with its exact prompt and reply. They are kept for {days} days.
  practice: Practice id or link
  purpose: Purpose
  none: No call matches. Each line of a practice leaves its calls here.
  expired: This practice has no logged calls; they are kept for {days} days. The gate's decisions stay.
  reply: Reply
  unfinished: Unfinished
  whole: This practice, line by line
  afterwards: After the meeting
  as_text: Export as text
  as_json: Export as JSON Lines
  resend: Send again and compare
  then: As logged
  now: Sent again
  account: Account
  effort: Reasoning effort
  tokens: Token totals
  tokens_used: "{input:,} + {output:,} tokens"
  tokens_lead: As the provider reported them. Months include staff's previews, drills and drafts. A reply that was dropped early reports none, so the bill can be somewhat higher.
  no_tokens: No tokens have been used. The built-in engine needs none.
  month: Month
  by_practice: Practice
  input: Input
  output: Output
  memory: "Handed over from the meeting before:"
demo:
  banner: "Demo: scripted practices by made-up accounts, apart from your real data. Look as:"
  playing: Playing the demo's practices
  rep: Demo rep {number}
  mentor: Demo mentor {number}
  staff: Demo trainer {number}
  comment: (Demo) A calm opening. Stay with one answer a little longer before you move on.
  choose: Look at the demo as
failure:
  coded: "{said} (Code {code})"
  1000: This card names a model account that does not exist.
  1001: This card names a transcription account that does not exist.
  1002: This feature is switched off.
  1003: The provider did not accept the key.
  1004: The provider could not be reached in time.
  1005: The meeting reached its limit of lines.
  1006: The customer waited too long for you to speak.
  1007: The customer's reply was empty.
  1008: No speech was recognised. Say it again, or type it.
  2000: The provider reported an error.
customer:
  opening: Hello, thanks for coming.
  weekdays: Monday Tuesday Wednesday Thursday Friday Saturday Sunday
  months: January February March April May June July August September October November December
  day: "{weekday}, {month} {day}"
  day_at: "{day} at {clock}"
  free: "{when} looks free."
  busy: I'm afraid {when} doesn't work.
  another_time: Is there another time?
  agreed: "{when} it is."
  closing: Understood, and thank you for today.
  ask_moment: What day and time did you have in mind?
  ask_day: What day did you have in mind?
  ask_clock: What time did you have in mind?
  ask_email: What is the email address?
  ask_phone: What is the phone number?
  ask_number: "There is one figure to settle first: {about}."
  ask_text: "There is one thing to settle first: {about}."
  cost: That comes to {money} a year.
  cost_each: That comes to {money} a year for each person.
  cost_for_all: For {people} people, that comes to {money} a year.
  silence_1: Is there anything else you wanted to ask?
  silence_2: Are you still with me?
deal:
  agreed: "The meeting ended with: {what}."
  nothing_said: The customer told nothing of note.
  outcome: "Outcome:"
  default: Ended without an outcome
  path: The deal's meetings
  next: Start the next meeting
  summary: What was said
voice:
  "on": Use voice
  "off": Stop voice
  talk: Hold to talk
  hands_free: Hands-free
  before: Before the microphone opens
  to_browser: "Your browser recognises your speech, and may send the audio to its maker: Google for Chrome, Microsoft for Edge, Apple for Safari."
  to_account: Your speech goes through this Kikidasu server to {host}, which turns it into text.
  not_stored: Kikidasu keeps the text, and never the audio.
  headphones: Hands-free works best with headphones.
  open: Open the microphone
  keep_typing: Keep typing
  no_https: Browsers allow the microphone only on an HTTPS address, and this one is not. You can type instead.
  no_microphone: No microphone was found. You can type instead.
  denied: The browser has not allowed the microphone. Allow it beside the address, or type instead.
  no_recognition: This browser has no speech recognition. Use Chrome, Edge or Safari, or type instead.
  service_failed: Speech recognition cannot be reached. You can type instead.
  ready: Listening…
  hearing: Hearing you…
  transcribing: Turning it into text…
  correct: Misheard? Correct it
  first_heard: "First heard as: {text}"
proposals:
  title: The model's proposal
  outcomes: Generate outcomes
  topic: Generate job and instructions
  proposed: Proposed
  switched_off: These outcomes and variables would be switched off. They stay on the card, greyed, and can be switched on again.
  apply: Put it into the form
  needs_instructions: Write the card's instructions first; outcomes are made from them.
  needs_description: Write the topic's description first.
problem:
  no_tab: There is no tab “{name}” ({japanese}), or it is empty. Add it, with its header row.
  no_column: The header row has no column “{name}” ({japanese}). Add it.
  tab_twice: This tab and “{other}” have the same meaning. Rename or remove one.
  column_twice: This column and the one at {other} have the same meaning. Rename or remove one.
  empty: “{column}” is empty. Fill it in, or delete the row.
  formula: The formula in “{column}” gives {value}. Correct it, or open and save the file so that it is calculated.
  twice: “{value}” is already used in row {row}. Change or delete one of the two.
  reserved: “{value}” has its own meaning in rules. Give the item another id.
  yes_or_no: “{value}” is neither yes nor no. Write TRUE or FALSE.
  language: “{value}” is not a supported language. Write ja or en.
  unknown_item: “{value}” is not in the Items tab. Did you mean “{nearest}”? If not, add it there.
  unknown_item_no_guess: “{value}” has no complete row in the Items tab. A new item needs its id, a label and three example questions there.
  unknown_card: “{value}” is not in the Cards tab. Did you mean “{nearest}”? If not, add it there.
  no_facts: This card has no facts. Add one to seven rows with its id to the Facts tab.
  too_many_facts: This card has {count} facts, and seven is the most. Delete some, or split the card.
  requires_absent: This fact requires “{value}”, which the card does not have. Add that fact, or remove it here.
  requires_cycle: These facts wait for each other, so none can open ({cycle}). Remove one of the requirements.
  real_name: The real name “{value}” occurs here. Replace it with a fictional one.
  rule_same: A rule needs two different things. Change one of them.
  no_real_names: The list of real names is empty, so no name is being kept out. Add your customers' names, one to a row.
  too_common: “{value}” alone is too common to look for, and is ignored. Write the full name.
  needs_examples: The built-in engine cannot follow this condition from its words alone. Add three or more examples and counter-examples; they then decide.
  item_needs_examples: The built-in engine needs three example questions for an item of your own. Add them in the Items tab.
  unreachable: None of {count} good questions opened “{label}”. Ease the condition, or add an example of a question that should open it.
  never_whole: Follow-up questions did not draw out the whole of “{label}”. Shorten the answer.
  too_easy: "“{label}” opens to a line that has not earned it: “{line}” Tighten the condition, or add the line as a counter-example."
  gives_away: The text in “{column}” gives away the fact “{label}”. Reword it.
  unknown_outcome: “{value}” is not one of this card's outcomes. Did you mean “{nearest}”? If not, add it to Outcomes.
  default_has_data: The default exit collects no data. Move this row to another outcome, or delete it.
  variable_name: "“{value}” cannot name a variable. Use letters, digits and underscores, and none of: {names}."
  unknown_variable: There is no variable “{value}” on this card or on one that leads to it. Did you mean “{nearest}”?
  unknown_action: "There is no action “{value}”. There are: {names}."
  unknown_prompt: “{value}” names no prompt. Write customer, gate, scorer or summary.
  context: “{value}” is not understood. Write none, summary, extra or both.
  calendar: “{value}” is not understood. Write one busy time to a line, such as “Monday”, “Tuesday afternoon” or “2027-04-14 9:00-11:00”.
  out_of_range: “{column}” needs a number from {ge:g} to {le:g}, not “{value}”.
  too_long: “{column}” may have up to {max_length} characters.
  figures_differ: The answer has other figures than the fact. The customer says the answer.
  unknown_card_no_guess: “{value}” is not in the Cards tab. Add it there.
  unknown_outcome_no_guess: “{value}” is not one of this card's outcomes. Add it to Outcomes.
column:
  card_id: The card's id. Any short name will do, but each card needs its own.
  item: The item, by its id or its label in the Items tab.
  Items.item: A short id for the item. Add a row to make an item of your own.
  label: The name that reps and mentors see.
  Items.examples: Good questions, one to a line. Reps are shown one when they miss the item. An item of your own needs at least three.
  Items.counter_examples: Lines that sound similar but do not ask for this item, one to a line.
  industry: The customer's industry. Reps see this.
  size: The customer's size. Reps see this.
  title: The card's title. Reps see this, so give no fact away.
  language: ja or en. If empty, it is read from the card's text.
  product: What the rep sells, in one line. Reps see this.
  company: A fictional company name.
  person: A fictional name and job title.
  persona: Temperament and way of speaking. Put no hidden fact here.
  background: Harmless details, one sentence to a line, in the customer's words. Told freely and not scored.
  enabled: FALSE switches the row off. Empty means on.
  fact: The hidden fact, in a sentence or two.
  condition: When the customer tells it, in plain words.
  answer: The customer's own words for the whole fact. If empty, the fact is used as written.
  first_answer: A polite surface answer, told first. The rest needs a follow-up question.
  deflection: What the customer says to a near miss. It must give nothing away.
  requires: Items that must be at least half told first, separated by commas or line breaks.
  examples: Lines that should open this fact, one to a line.
  counter_examples: Lines that should not open this fact, one to a line.
  rule_id: A short id for the rule.
  first: What should come first; an item, or pitch.
  then: What should come afterwards; an item, or pitch.
  message: What the rep reads when the rule is broken. One line for each language.
  name: Real companies and people, one to a row. Cards and reps' lines may not contain them.
  practice_id: The practice's id. Do not change it.
  row_id: The row's id. Do not change it.
  rep: Who practised.
  rep_email: The rep's account.
  started: When the meeting began, in the configured time zone.
  ended: When the meeting ended, in the configured time zone.
  ended_by: Whether the rep ended the meeting, time ran out, it reached an outcome, or it took the default exit.
  state: open, unscored, scored, too_short or needs_review.
  review_order: Sort by this. 1 needs review, 2 to 8 have volunteered facts, 9 is disputed or doubtful, 10 is ordinary, 11 has no verdict, 12 is reviewed.
  status: The verdict in force. To change it, use the brown corrected_status column on the right.
  evidence: The rep's line that drew the fact out.
  first_pitch: The first line that explained the product's features or price.
  rules: The result of each order rule.
  quotes: The lines that the verdict cites.
  draft_comment: The one thing to try next, as the scorer drafted it.
  summary: The scorer's summary.
  reason: Why the practice is unscored or needs review.
  link: The practice's page in Kikidasu.
  card_version: Identifies the card, items and rules as they were when the practice began.
  engine: The engine and models that played the customer and scored.
  json: The whole result, for programs. Do not change it.
  comment: The mentor's comment to the rep.
  next_step: The mentor's one thing to try next.
  reviewer: Who reviewed the practice.
  reviewed: TRUE once the review is finished; the rep then sees it.
  turn: S is a rep's line, and C the customer's reply to it.
  text: What was said.
  first_used: When this version was first used.
  card: The whole card with its items and rules, for programs. Do not change it.
  kikidasu_says: Written by Kikidasu. What to mend in this row; it disappears once it is mended.
  data: What `kikidasu restore` needs. Do not change it.
  stamp: Lets Kikidasu notice a misplaced or outdated row. Do not change it.
  review_state: Whether the practice is reviewed, here or on its page, and by whom.
  review_shown: The comment and the thing to try that the rep now sees, whether written here or on the page.
  review_message: Why a correction was not applied, and any text that a simultaneous edit replaced.
  corrected_status: For the mentor. Choose a status to correct the verdict, and for elicited or partial put the S line in the next column. Empty the cell to go back to the scorer's.
  corrected_line: For the mentor. The S line that earns the credit, such as S4.
  from: The status before.
  to: The status after.
  line: The line that the mentor named.
  who: Who changed it.
  when: When Kikidasu took the change in.
  week: The Monday of the week.
  missed: How often the item was missed, in this workbook's practices.
  volunteered: How often the customer told it unasked, in this workbook's practices.
  practices: How many scored practices had the item.
  Overflow.text: The rest of a text that was too long for its cell. Do not change it.
  retry_of: For a retry, the practice that it came from and the line at which it began.
  opening: The customer's first words, if it is to speak first. Write auto to have them made from the instructions. It may use variables such as $(rep_name).
  instructions: How a hosted model should play the customer. Put no hidden fact here. It may use variables.
  calendar: When the customer is busy, one to a line, such as Monday, Tuesday afternoon or 2027-04-14 9:00-11:00.
  context: In a deal, what this customer is handed from the meeting before; none, summary, extra or both. If empty, the earlier card's setting counts.
  extra_context: What is handed over with extra or both, in the customer's words. It may use variables.
  max_turns: The most rep lines, from 1 to 50. Empty uses config.yaml.
  model_timeout: Seconds to wait for a hosted model.
  reply_timeout: Seconds of silence, up to 180, until the customer prompts the rep. 0 is off.
  max_silences: How many such prompts in a row before the meeting ends.
  trim_final_reply: TRUE drops the customer's closing message at an outcome.
  temperature: How freely a hosted model words its replies, from 0 to 2.
  account: One of openai.accounts in config.yaml, to play this customer.
  transcription_account: One of voice.accounts in config.yaml, or browser for the browser's own recognition.
  speech_hints: Words that the transcription account should expect, separated by commas. Those that occur only in untold facts are held back.
  end_of_phrase: Hands-free, the seconds of silence that end a line.
  barge_in: TRUE lets the rep's voice stop the customer's. With FALSE it is ignored meanwhile.
  filler: What the customer says aloud while a reply is awaited, or sound for a tone.
  outcome: A way in which the meeting can end. Reps see this name. The name default stands for limits and failures.
  Outcomes.description: When the meeting heads for this, in plain words.
  next_card: The id of the card that this outcome leads on to.
  OutcomeData.outcome: The name of the outcome that needs this datum.
  variable: The name under which the value is kept, to be used as $(name).
  OutcomeData.description: What must be settled, in plain words. It may state a format, such as YYYY-MM-DD.
  example: An example of a value.
  topic: A short name for the topic.
  Topics.description: Which lines of the rep's belong to it, in plain words.
  Topics.card_id: The card that has this topic. Empty means all cards.
  job: What the customer is after within this topic. For a hosted model.
  Topics.instructions: How the customer responds within this topic. For a hosted model.
  reply: What the built-in customer says. Several lines take turns.
  actions: Actions that the customer may call, such as check_calendar or yearly_cost.
  Topics.examples: Lines that belong to this topic, one to a line. They help the built-in engine most.
  Prompts.name: Which prompt this replaces; customer, gate, scorer or summary.
  Prompts.text: Your own text for a hosted model. The card's details are added after it. Empty it, or remove the row, to go back to the default.
  Prompts.card_id: The card that uses this prompt. Empty means all cards.
  Practices.outcome: The outcome that the meeting reached, or default for a limit or a failure.
  values: The data that were collected for an outcome.
  error: Why the meeting took its default exit.
  meeting_summary: What was said.
  follows: In a deal, the meeting before this one.
