nav:
  menu: Main menu
  practise: Practise
  history: My practices
  review: Review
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
  no_reply: The customer could not answer. Your line is kept; please retry.
  unanswered: Your last line has no reply yet. Reload the page to get it.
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
debrief:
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
  title: Mentor's review
  comment: Comment
  save: Save as reviewed
  saved: The review is saved, and the rep can read it.
  too_early: This practice can be reviewed once it has been scored.
  too_long: A comment holds at most {longest} characters. Go back and shorten it.
list:
  none_yet: You have no practices yet. Choose a customer under “Practise”.
  nobody_yet: Nobody has practised yet. Practices appear here as soon as they begin.
  newer: ← Newer
  older: Older →
staff:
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
  changed_meanwhile: Somebody saved {path} while it was being written. Their version is kept, and writing will be tried again.
serve:
  running: Kikidasu is running, with its files in {home}. Ctrl+C stops it.
  first_run: Kikidasu is running, with its files in {home}. Open this one-time link to create the first staff account.
check:
  note: Note
  summary: "Cards that can be chosen: {usable} of {cards}. Problems: {problems}."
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
  review_order: Sort by this column to get the practices that most need a look first.
  status: The scorer's verdict on this item.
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
