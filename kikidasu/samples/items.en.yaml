- item: current_process
  label: Current process
  examples:
    - How do you handle this work today?
    - If you don't mind my asking, how is this done at the moment? I ask so that I only talk about what fits your setup.
    - How many people do this work today, and how many items do they process in a month?
    - I'd guess you run this on spreadsheets and paper at the moment, is that right?
    - Could you walk me through the steps from start to finish, and who does each one?
    - Taking the most recent one as an example, how exactly did it get done?
  counter_examples:
    - Our service fits right into your current process.
    - What does your company do these days?
- item: pain
  label: Pain
  examples:
    - What isn't working well with the way you do it now?
    - If you don't mind my asking, what is giving you trouble? I ask because I don't want to propose something you don't need.
    - I hope this isn't too forward, but what would you most like to change?
    - I'd guess the frustrating part is all the checking and redoing, is that right?
    - Which step do the other people involved complain about most?
    - Could you give me a specific example of a recent time when it went wrong?
  counter_examples:
    - A lot of our clients struggle with the same problems.
    - Do you have any trouble seeing my slides?
- item: impact
  label: Impact
  examples:
    - What effect does that problem have on the business?
    - If you're comfortable sharing, what is that problem costing you? I ask so that we can tell whether it is worth fixing.
    - Roughly how many hours or how much money do you lose to that problem each month?
    - I'd guess that problem costs you around twenty hours a month, is that close?
    - When that problem comes up, who else is affected, and what does it do to their work?
    - Thinking of the last time that problem came up, what specifically did it end up costing you?
  counter_examples:
    - Our customers typically cut the time they spend in half.
    - That sounds like it has a big impact.
- item: decision_maker
  label: Decision maker
  examples:
    - Who would make the final decision on this?
    - If you don't mind my asking, who signs off on this? I ask so that I can prepare the right material for them.
    - How many people would need to approve this?
    - I'd guess someone on the executive team has the final say, is that right?
    - What steps does approval go through, and who else is involved?
    - The last time you bought something like this, for example, who approved it and how?
  counter_examples:
    - We have a one-page summary written for decision makers.
    - Is anyone else joining us today?
- item: timeline
  label: Timeline
  examples:
    - When would you like to have this in place?
    - If you don't mind my asking, when do you hope to start? I ask so that I can suggest a realistic plan.
    - How many weeks or months do you have before this must be running?
    - I'd guess you're aiming to start early next year, is that right?
    - What steps do you and the other teams need to finish before going live, and by when?
    - Is there a specific event, for example a busy season, that this has to be ready for?
  counter_examples:
    - When would suit you for our next meeting?
    - We can have you up and running in two weeks.
- item: budget
  label: Budget
  examples:
    - What budget do you have in mind for this?
    - If you're comfortable sharing, what budget are you working with? I ask so that I don't propose something out of range.
    - As a rough number, how much is the most you could spend on this?
    - I'd guess your budget is somewhere around ten thousand dollars a year, is that close?
    - Whose budget would this come from, and what is the process for getting it funded?
    - The last time you bought something like this, for example, what budget did you set aside?
  counter_examples:
    - Our plan is five hundred dollars a month, how does that sound?
    - We have plans to suit every budget.
- item: competitor
  label: Competitors
  examples:
    - Are you considering any other vendors or alternatives?
    - If you don't mind my asking, who else are you looking at? I ask so that I can make the comparison easy for you.
    - How many other vendors are you talking to?
    - I'd guess you've already had a proposal from another vendor, is that right?
    - How are you going about comparing vendors, and which options have your colleagues put forward?
    - Could you give me a specific example of what another vendor has offered you?
  counter_examples:
    - Our support is much better than our competitors'.
    - Who are your main competitors in your own market?
