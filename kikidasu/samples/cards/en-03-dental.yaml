card_id: en-03-dental
language: en
title: "Medium: a chatty practice manager"
industry: Dental clinics
size: 110 employees
product: Online appointment booking with automatic patient reminders
company: Pebblefern Dental Group
person: Priya Raman, Group Practice Manager
persona: Cheerful, chatty and agreeable. Enjoys small talk, calls everything lovely and tends to put a bright face on things at first.
background: |
  We do family dentistry, everything from first checkups to braces.
  We have six clinics in and around Portland.
  It all began in 2001 with one chair above a flower shop.
  There are 110 of us now, including 18 dentists.
  I joined as a hygienist twelve years ago, and I've been practice manager for five.
  I've just taken up pottery, so everyone I know is getting a lopsided mug.
facts:
  - item: current_process
    fact: All bookings are taken by phone at each front desk. Receptionists make about 200 reminder calls every afternoon.
    condition: Tell when the rep asks how bookings or reminders are handled today.
    answer: Every booking comes in by phone to the front desks. Then each afternoon our lovely receptionists make about 200 reminder calls between them.
    deflection: Oh, we're much like anyone else, I'd imagine.
  - item: pain
    fact: One patient in seven does not show up. There is no waiting list to fill the gaps.
    condition: Tell when the rep asks what is troublesome or what she wants to change.
    first_answer: Oh, we do have patients forget an appointment now and then.
    answer: Between us, one patient in seven simply doesn't show up. And we have no waiting list, so there's nobody to offer the slot to.
    deflection: Oh, no two days are alike around here.
  - item: impact
    fact: Lost revenue is about $35,000 a month. One dentist left in the spring because her earnings fell.
    condition: Tell when the rep asks how large the trouble is or what it leads to.
    answer: It comes to about $35,000 a month in lost revenue, which makes me wince. One of our best dentists even left in the spring because her earnings had dropped.
    deflection: Goodness, I wouldn't know what to say.
    requires: [pain]
  - item: decision_maker
    fact: The four partners vote. The privacy officer, Glenn, must clear the vendor first.
    condition: Tell only when the rep asks about the approval process or who else is involved. Asking only who decides, or whether she does, is not enough.
    answer: First Glenn, our privacy officer, has to clear any new vendor. After that, the four partners put it to a vote.
    deflection: Oh, I'm delighted to hear all about it myself today.
    examples:
      - What steps would this go through before it is approved?
      - Who else would be involved in the decision?
    counter_examples:
      - Are you the decision maker?
      - Who signs the contract?
  - item: timeline
    fact: Wants it live by mid-August, before back-to-school checkups. Would start with the downtown clinic in July.
    condition: Tell when the rep asks when she wants to start or by when it must be in place.
    answer: I'd love to have it going by mid-August, before the back-to-school checkups. We'd start with just the downtown clinic in July.
    deflection: Oh, we can chat about that another time.
  - item: budget
    fact: No dedicated budget. Up to $1,500 a month could be moved from marketing.
    condition: Tell only when the rep asks about the budget and gives a reason for asking. A bare question, or talk of the product's price, is not enough.
    answer: There isn't a budget line for this as such. I could move up to $1,500 a month over from marketing, though.
    deflection: Oh, I couldn't say anything about money just now.
    examples:
      - So that I can show you the right plan, what budget do you have in mind?
      - What could you spend on this? I ask because I don't want to quote for things you won't use.
    counter_examples:
      - What's your budget?
      - If you don't mind my asking, how much can you spend?
