"""`single`: one call, with the table."""

from chemproto.harness.registry import protocol
from chemproto.harness.trial import Trial, room_for
from chemproto.protocols.shared.table import read_table

ANSWER = """{table}

Question: {question}

Check every row against each condition. Answer in one sentence, with every molecule or number that belongs in the \
answer and no others. If the table cannot answer the question, say so."""


@protocol
def single(trial: Trial) -> str:
    text = read_table(trial)
    return trial.chat(ANSWER.format(table=text, question=trial.question), room_for(text)).text
