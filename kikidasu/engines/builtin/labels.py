"""What the trained model can say about a text. The order is that of the weights in model/."""

ITEMS = ("current_process", "pain", "impact", "decision_maker", "timeline", "budget", "competitor")
ACTS = ("ask", "pitch", "price", "greet", "chat", "agenda", "recap", "next", "close", "ack", "shortcut")
# How a rep asks. A stricter condition demands one or more of these.
MANNERS = ("reason", "number", "guess", "cushion", "process", "specific")
# Read from a condition: the manners it demands, whether one of them is enough, and any other demand.
DEMANDS = tuple(f"demands_{kind}" for kind in (*MANNERS, "either", "other"))

LINE_LABELS = (*ITEMS, *ACTS, *MANNERS)
LABELS = (*LINE_LABELS, *DEMANDS)
