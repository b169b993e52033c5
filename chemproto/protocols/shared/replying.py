"""How a model is asked to work an answer out, and to give it. Every protocol asks in the same words."""

from chemproto.harness.trial import SYSTEM, Trial, room_for
from chemproto.models import Message

# The same for every question, so it says nothing of the answer's shape.
ANSWER_LINE = 'End with one line that starts with "Answer:" and holds the whole answer and nothing else.'

WORK_OUT = """{values}

Question: {question}

Work row by row: write one short line for every row, and skip none. If these values cannot answer the question, say \
so. {answer_line}"""

REPORT = """Question: {question}

A colleague's findings:
{findings}

Give the final answer without the working, with every molecule or number that belongs in it and no others. \
{answer_line}"""

# Values, question and working. The questions are among those that a plan's writer is shown.
WORKED = (
    (
        "letrozole: nitrile 2, rings 3\nmenthol: nitrile 0, rings 1\nperampanel: nitrile 1, rings 4\n"
        "verapamil: nitrile 1, rings 2",
        "Which contain a nitrile and at most 3 rings?",
        "letrozole: 2 > 0 yes, 3 <= 3 yes, keep\nmenthol: 0 > 0 no, drop\nperampanel: 1 > 0 yes, 4 <= 3 no, drop\n"
        "verapamil: 1 > 0 yes, 2 <= 3 yes, keep\nAnswer: letrozole, verapamil",
    ),
    (
        "glucose: logp -3.221\nmenthol: logp 2.44\nquinine: logp 3.173\nurea: logp -0.976",
        "Give the two least lipophilic compounds.",
        "From the lowest logp:\n1. glucose -3.221\n2. urea -0.976\n3. menthol 2.44\n4. quinine 3.173\n"
        "Answer: glucose, urea",
    ),
    (
        "quinine: mol_weight 324.424\nreserpine: mol_weight 608.688\nurea: mol_weight 60.056",
        "How many weigh at least 415 Da?",
        "quinine: 324.424 >= 415 no, drop\nreserpine: 608.688 >= 415 yes, keep\nurea: 60.056 >= 415 no, drop\n"
        "Answer: 1",
    ),
)


def work_out(trial: Trial, values: str) -> str:
    """The model's working and answer, from values that it can read."""

    def asking(values: str, question: str) -> Message:
        return {"role": "user", "content": WORK_OUT.format(values=values, question=question, answer_line=ANSWER_LINE)}

    messages: list[Message] = [{"role": "system", "content": SYSTEM}]
    for shown, question, working in WORKED:
        messages += [asking(shown, question), {"role": "assistant", "content": working}]
    return trial.chat([*messages, asking(values, trial.question)], room_for(2 * values)).text


def report(trial: Trial, findings: str) -> str:
    """The model's final reply. It has room to give the findings in a sentence and again in its last line."""
    prompt = REPORT.format(question=trial.question, findings=findings, answer_line=ANSWER_LINE)
    return trial.chat(prompt, room_for(2 * findings)).text
