"""Says where an expression stops making sense, and what was probably meant."""

import re

NOTATION_LETTERS = re.compile(r"([kd][hl]?|x|in)+")
WORD = re.compile(r"[^\W\d_²³¹¼½¾]+")
WORDS_ADVICE = "Use numbers for modifiers, and put words after a #, as in 2d6 + 1 # damage."
GENERAL_ADVICE = "Write dice like 2d6 + 1, and put anything else after a #."

# The first pattern that touches the place of the mistake gives the advice.
ADVICE = [
    (r".*(?<![a-z])i *n(?![a-z]).*", "A chance stands alone and takes two whole numbers, as in 2-in-6."),
    (r"\d,\d", "Leave commas out of numbers: write 1000 or 1.5."),
    (r"[,;]", "Roll one expression at a time, or join them with +."),
    (r"[\[\]{}]", "Use round brackets, and put a label after a #."),
    (r"\( *\)", "The brackets are empty."),
    (r"\.\d+ *d|[dhl] *\d*\.\d", "Dice and their sides come in whole numbers."),
    (r"[kd] *[hl] *\d* *!", "Put the ! straight after the sides, as in 4d6!kh3."),
    (r"[kd] *[hl] *\d* *[kd] *[hl]", "Keep or drop only once for each set of dice."),
    (r"! *!", "One ! is enough: the die goes on exploding."),
    (r"k(?! *[hl])", "Keep the highest with kh or the lowest with kl, as in 4d6kh3."),
    (r"d *[\d%]+!?d\d", "To drop dice write dl or dh, as in 4d6dl1. To add more dice, put a + between."),
    (r"!|[kd] *[hl]", "!, kh, kl, dh and dl go straight after dice, as in 4d6kh3."),
    (r"\) *d", "Put a sign such as + or × between them. The number of dice cannot be in brackets."),
    (r"[\d%)!] *[\d(d]", "Put a sign such as + or × between them, or take out a stray space."),
    (r"d(?! *[\d%hl]) *", "A d needs its number of sides, as in d6."),
    (r"[-+*x/] *(?![ \d.d(])|^ *[*x/]", "A sign needs a number or dice on each side."),
]


def explain(text: str, at: int) -> str:
    """`at` is the index of the first thing in `text` that does not fit, or its length if it ends too soon."""
    for word in WORD.finditer(text):
        if word.start() <= at < word.end() and not NOTATION_LETTERS.fullmatch(word[0]):
            return f"{_place(text, word.start(), word[0])} {WORDS_ADVICE}"
    if at == len(text):
        return f"“{text}” ends too soon. {_unclosed(text) or _advice(text, at)}"
    found = re.split(r"(?<=\D)|(?<=\d)(?!\d)", text[at:])[0]
    unopened = found == ")" and not _unclosed(text[:at])
    return f"{_place(text, at, found)} {'No ( opens it.' if unopened else _advice(text, at)}"


def _advice(text: str, at: int) -> str:
    for pattern, advice in ADVICE:
        if any(match.start() <= at <= match.end() for match in re.finditer(pattern, text)):
            return advice
    return GENERAL_ADVICE


def _unclosed(text: str) -> str:
    return "Close the bracket with a )." if text.count("(") > text.count(")") else ""


def _place(text: str, at: int, found: str) -> str:
    shown = f"“{found}”" if found.isprintable() else f"The character U+{ord(found[0]):04X}"
    before = text[:at].strip()
    return f"{shown} does not fit after “{before}”." if before else f"{shown} cannot start a roll."
