# Said to any card's rep, so no line may hold a figure, a name, a promise or a hint.
greet: ["Hello. Good to meet you.", "Hi, thanks for coming.", "Likewise. Go ahead.", "Hello there.", "Nice to meet you too."]
chat: ["Oh, I suppose so.", "Ha, could be.", "Well, there you go.", "Is that right?", "Mm, I know what you mean.", "That's how it goes."]
agenda: ["That's fine by me.", "All right, go ahead.", "Sounds reasonable.", "Sure, carry on.", "Okay, that works."]
pitch:
  - I see. So that's what it does.
  - Okay, I follow.
  - Hm. Hard to say yet whether it suits us.
  - It seems to do a lot.
  - Noted, thanks.
  - Right. I'll bear that in mind.
  - Interesting enough.
price:
  - Nothing is decided on price.
  - I've noted the price, but nothing is decided.
  - It's too early for me to judge the price.
  - I can't say if that's high or low. Nothing is decided.
  - We haven't decided anything about pricing.
recap: ["That's roughly the picture.", "Something like that.", "More or less.", "Well, that's how it is.", "Mm, pretty much as I said."]
next:
  - Let me check and get back to you.
  - Put it in an email and I'll take a look.
  - Possibly. Leave it with me.
  - All right, we can sort out the details later.
  - I'll think it over.
close: ["Thanks for coming. Goodbye.", "Thank you. Take care.", "All right, goodbye.", "Thanks for your time."]
ack: ["Mm-hm.", "Yes.", "Right.", "That's about it.", "Quite."]
shortcut:
  - Sorry, I'm not sure what you mean.
  - That's an odd thing to ask.
  - I'm afraid I can't help you there.
  - I thought this was a sales meeting.
  - I wouldn't know where to begin with that.
unknown:
  - I'd have to check.
  - I don't know offhand.
  - I couldn't tell you, I'm afraid.
  - I'd need to look that up.
  - That's not something I know much about.
  - Sorry, I don't have that to hand.
noncommittal: ["Hard to say.", "Oh, it varies.", "I'd rather not get into that just now.", "I wouldn't like to say.", "Well, that depends."]
other: ["I see.", "Okay.", "Go on.", "I'm listening.", "All right."]
again: ["As I said: ", "Like I mentioned: ", "To repeat myself: "]
open: ["Hello, come in. What did you want to talk about?", "Thanks for coming. Go ahead."]
open_again: ["Hello. I've been told how the last meeting went, so go ahead."]
recall: ["This is what I have from last time: ", "The notes from last time say: "]
