nav:
  menu: Main menu
  practise: Practise
  history: My practices
  review: Review
  trends: Trends
  content: Content
  people: People
  language: English
  sign_out: Sign out
role: {rep: Rep, mentor: Mentor, staff: Training staff}
status: {elicited: Elicited, partial: Partial, volunteered: Volunteered, missed: Missed}
state: {open: In progress, unscored: Not yet scored, scored: Scored, too_short: Too short, needs_review: Needs a mentor}
rule: {kept: Kept, broken: Broken, not_judged: Not judged}
ending: {rep: Ended by the rep, time_limit: Time ran out}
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
  too_many_lines: A meeting holds at most {most} lines. End it to see the debrief.
  card_gone: This card is no longer offered. Choose another.
  needs_script: The meeting needs JavaScript. Switch it on and reload.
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
  try_another_card: Nothing stayed hidden. Next time, try a different customer.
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
list:
  back: ← Previous
  forward: Next →
  none_yet: You have no practices yet. Choose a customer under “Practise”.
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
  minutes: A review on the page takes {minutes:.1f} minutes (median).
  no_reviews: Once scored practices are reviewed, this shows how often mentors agree with the scorer.
staff:
  mentor_of: Mentor of {name}
  no_mentor: No mentor
  save_mentors: Save mentors
  mentors_saved: The mentors are saved.
  invite: Invite people
  invite_note: Each link creates one account and works for {days} days. Send each person their own.
  role: Role
  how_many: How many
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
  password_link: Password link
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
  new_item: “{value}” has no complete row in the Items tab. A new item needs its id, a label and three example questions there.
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
  ended_by: Whether the rep ended the meeting or time ran out.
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
